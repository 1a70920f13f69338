import tilelang
import tilelang.language as T


@T.prim_func
def kernel(B: T.Tensor((64, 64), "int4")):
    with T.Kernel(1, threads=128):
        tile = T.alloc_shared((64, 64), "int4")
        T.clear(tile)
        T.copy(tile, B)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "tile" in source
