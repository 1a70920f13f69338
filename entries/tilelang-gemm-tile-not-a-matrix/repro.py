import tilelang
import tilelang.language as T


@T.prim_func
def kernel(
    A: T.Tensor((2, 64, 64), "float16"),
    B: T.Tensor((64, 64), "float16"),
    C: T.Tensor((2, 64, 64), "float32"),
):
    with T.Kernel(1, threads=128):
        a = T.alloc_shared((2, 64, 64), "float16")
        b = T.alloc_shared((64, 64), "float16")
        c = T.alloc_fragment((64, 64), "float32")
        T.copy(A, a)
        T.copy(B, b)
        for i in T.serial(2):
            T.clear(c)
            T.gemm(a, b, c)
            T.copy(c, C[i, :, :])


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "mma_sync" in source
