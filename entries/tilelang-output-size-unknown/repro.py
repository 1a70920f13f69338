import torch
import tilelang
import tilelang.language as T

n, m = T.dynamic("n"), T.dynamic("m")


@T.prim_func
def first_part(A: T.Tensor((n,), "float32"), B: T.Tensor((m,), "float32")):
    with T.Kernel(1):
        for i in T.serial(m):
            B[i] = A[i]


x = torch.arange(8.0)
result = tilelang.compile(first_part, out_idx=[1], target="c")(x)
torch.testing.assert_close(result, x[:4])
