import tilelang
import tilelang.language as T

n = T.dynamic("n")  # At most 256.


@T.prim_func
def kernel(A: T.Tensor((n,), "float32"), B: T.Tensor((n,), "float32")):
    with T.Kernel(1, threads=1):
        values = T.alloc_local((n,), "float32")
        for i in T.serial(n):
            values[i] = A[i]
        for i in T.serial(n):
            B[i] = values[n - 1 - i]


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "float values[256]" in source
