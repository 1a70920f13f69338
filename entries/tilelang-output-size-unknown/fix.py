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
result = torch.empty(4)
tilelang.compile(first_part, target="c")(x, result)
torch.testing.assert_close(result, x[:4])
