import tilelang
import tilelang.language as T


@T.prim_func
def kernel(
    A: T.Tensor((64, 256), "float16"),
    B: T.Tensor((256, 64), "float16"),
    C: T.Tensor((64, 64), "float32"),
    Last: T.Tensor((64, 32), "float16"),
):
    with T.Kernel(1, threads=128):
        a = T.alloc_shared((64, 32), "float16")
        b = T.alloc_shared((32, 64), "float16")
        c = T.alloc_fragment((64, 64), "float32")
        T.clear(c)
        for k in T.Pipelined(8, num_stages=3):
            T.copy(A[0, k * 32], a)
            T.copy(B[k * 32, 0], b)
            T.gemm(a, b, c)
        T.copy(c, C)
        last = T.alloc_shared((64, 32), "float16")
        T.copy(A[0, 7 * 32], last)
        T.copy(last, Last)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_90"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "wgmma" in source
