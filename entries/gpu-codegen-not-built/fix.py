import tvm
from tvm import te

a = te.placeholder((64,), name="a")
b = te.compute((64,), lambda i: a[i] + 1, name="b")
func = te.create_prim_func([a, b])
sch = tvm.s_tir.Schedule(func)
sch.bind(sch.get_loops("b")[0], "threadIdx.x")

lib = tvm.compile(sch.mod, target="vulkan")

assert lib.mod.imports[0].kind == "vulkan"
