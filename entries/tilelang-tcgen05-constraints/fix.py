import tilelang
import tilelang.language as T


@T.prim_func
def kernel(
    A: T.Tensor((128, 64), "float16"),
    B: T.Tensor((128, 64), "float16"),
    C: T.Tensor((128, 128), "float32"),
):
    with T.Kernel(1, threads=128):
        a = T.alloc_shared((128, 64), "float16")
        b = T.alloc_shared((128, 64), "float16")
        c = T.alloc_fragment((128, 128), "float32")
        T.copy(A, a)
        T.copy(B, b)
        T.gemm(a, b, c, transpose_B=True, clear_accum=True)
        T.copy(c, C)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_120"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "mma_sync" in source
