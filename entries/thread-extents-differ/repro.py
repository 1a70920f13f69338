import tvm
from tvm.script import tirx as T


@T.prim_func(s_tir=True)
def fill(A: T.Buffer((8,), "float32"), B: T.Buffer((16,), "float32")):
    _block = T.launch_thread("blockIdx.x", 1)
    with T.launch_thread("threadIdx.x", 8) as i:
        A[i] = 1.0
    with T.launch_thread("threadIdx.x", 16) as j:
        B[j] = 1.0


lib = tvm.compile(fill, target={"kind": "cuda", "arch": "sm_80"})

source = lib.mod.imports[0].inspect_source()
assert "__launch_bounds__(16)" in source
assert "((int)threadIdx.x) < 8" in source
