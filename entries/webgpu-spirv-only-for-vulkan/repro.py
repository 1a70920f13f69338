import tvm
from tvm import te

A = te.placeholder((64,), name="A")
B = te.compute((64,), lambda i: A[i] + 1, name="B")
schedule = te.create_schedule(B.op)
schedule[B].bind(B.op.axis[0], te.thread_axis("threadIdx.x"))

target = tvm.target.Target("webgpu", host="llvm")
module = tvm.build(schedule, [A, B], target, name="add_one")

assert "add_one_kernel" in module.imported_modules[0].get_source()
