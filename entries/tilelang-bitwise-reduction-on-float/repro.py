import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "float32"), B: T.Tensor((64,), "int32")):
    with T.Kernel(1, threads=128):
        tile = T.alloc_fragment((64, 64), "float32")
        bits = T.alloc_fragment((64,), "int32")
        for i, j in T.Parallel(64, 64):
            tile[i, j] = A[i, j]
        T.reduce_bitor(tile, bits, dim=1)
        T.copy(bits, B)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "BitOr" in source
