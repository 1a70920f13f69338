import tilelang
import tilelang.language as T

n = T.dynamic("n")


@T.prim_func
def reverse(A: T.Tensor((n,), "int32"), B: T.Tensor((n,), "int32")):
    with T.Kernel(1, threads=32):
        tile = T.alloc_shared((n,), "int32")
        T.copy(A, tile)
        for i in T.Parallel(n):
            B[i] = tile[n - 1 - i]


target = {"kind": "cuda", "arch": "sm_80"}
kernel = tilelang.compile(reverse, target=target, execution_backend="cython")
assert "extern __shared__" in kernel.get_kernel_source()
