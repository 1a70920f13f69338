import tvm
from tvm import te

A = te.placeholder((64,), name="A")
B = te.compute((64,), lambda i: A[i] + 1, name="B")
sch = tvm.s_tir.Schedule(te.create_prim_func([A, B]))
threads, lanes = sch.split(sch.get_loops("B")[0], [None, 16])
sch.bind(threads, "threadIdx.x")
sch.vectorize(lanes)

lib = tvm.compile(sch.mod, target={"kind": "cuda", "arch": "sm_80"})

assert "float4" in lib.mod.imports[0].inspect_source()
