import tilelang
import tilelang.language as T


@T.prim_func
def kernel(
    A: T.Tensor((64, 32), "float16"),
    B: T.Tensor((32, 64), "float16"),
    C: T.Tensor((64, 64), "float32"),
):
    with T.Kernel(1, threads=128):
        a = T.alloc_shared((64, 32), "float16")
        b = T.alloc_shared((32, 64), "float16")
        c = T.alloc_fragment((64, 64), "float32")
        T.copy(A, a)
        T.copy(B, b)
        T.clear(c)
        T.gemm_v1(a, b, c)
        T.copy(c, C)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_70"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "gemm" in source or "mma" in source
