import tvm
from tvm.script import tirx as T


@T.prim_func(s_tir=True)
def add_index(A: T.Buffer((64,), "int32"), numbers: T.Buffer((64,), "int32")):
    for i in T.vectorized(4 * T.vscale()):
        A[i] = A[i] + i


target = tvm.target.Target({"kind": "llvm", "mtriple": "aarch64-linux-gnu", "mattr": ["+sve"]})
with target:
    source = tvm.tirx.build(add_index, target=target).inspect_source("ll")
assert "store <vscale x 4 x i32>" in source
