import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((48,), "float32"), B: T.Tensor((64, 48), "float32")):
    with T.Kernel(1, threads=128):
        scale = T.alloc_shared((48,), "float32")
        tile = T.alloc_fragment((64, 48), "float32")
        T.copy(A, scale)
        for i, j in T.Parallel(64, 48):
            tile[i, j] = scale[j] * 2.0
        T.copy(tile, B)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "scale[" in source or "scale +" in source
