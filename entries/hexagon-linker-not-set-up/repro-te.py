import tvm
from tvm import te

A = te.placeholder((64,), "int32", name="A")
B = te.compute((64,), lambda i: A[i] + 1, name="B")

target = tvm.target.hexagon("v68")
module = tvm.build(te.create_schedule(B.op), [A, B], tvm.target.Target(target, host=target))

assert module.type_key in ("hexagon", "hex")  # the second in a TVM with no Hexagon runtime
