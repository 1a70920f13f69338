import torch
import tilelang
import tilelang.language as T


def add_one(n):
    @T.prim_func
    def main(A: T.Tensor((n,), "float32"), B: T.Tensor((n,), "float32")):
        with T.Kernel(1):
            for i in T.serial(n):
                B[i] = A[i] + 1

    return main


kernel = tilelang.compile(add_one(4), out_idx=[1], target="c")
torch.testing.assert_close(kernel(torch.ones(4)), torch.full((4,), 2.0))
