import tilelang
import tilelang.language as T


@T.prim_func
def kernel(B: T.Tensor((64, 64), "float32")):
    with T.Kernel(1, threads=128):
        for index in T.Parallel(64, 64):
            B[index, 0] = 0


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "B +" in source or "B[" in source
