import tvm
from tvm import te

A = te.placeholder((64,), name="A")
B = te.compute((64,), lambda i: A[i] + 1, name="B")
s = te.create_schedule(B.op)
copy = s.cache_read(A, "shared", [B])
thread = te.thread_axis("threadIdx.x")
blocks, threads = s[B].split(B.op.axis[0], 16)
s[B].bind(blocks, te.thread_axis("blockIdx.x"))
s[B].bind(threads, thread)
s[copy].compute_at(s[B], blocks)
s[copy].bind(s[copy].split(copy.op.axis[0], 16)[1], thread)

lib = tvm.build(s, [A, B], "opencl")

assert "__local float A_shared[16]" in lib.imported_modules[0].get_source()
