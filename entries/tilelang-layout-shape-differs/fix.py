import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "float16"), B: T.Tensor((64, 64), "float16")):
    with T.Kernel(1, threads=128):
        tile = T.alloc_shared((64, 64), "float16")
        T.annotate_layout({tile: T.Layout((64, 64), lambda i, j: [j, i])})
        T.copy(A, tile)
        T.copy(tile, B)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "tile" in source
