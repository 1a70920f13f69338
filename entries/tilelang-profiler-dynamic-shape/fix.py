import torch
import tilelang
import tilelang.language as T

n = T.dynamic("n")


@T.prim_func
def add_one(A: T.Tensor((n,), "float32"), B: T.Tensor((n,), "float32")):
    with T.Kernel(1):
        for i in T.serial(n):
            B[i] = A[i] + 1


profiler = tilelang.compile(add_one, out_idx=[1], target="c").get_profiler()
assert profiler.do_bench(backend="wall", input_tensors=[torch.ones(1024)]) >= 0
