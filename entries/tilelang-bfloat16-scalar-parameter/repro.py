import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "bfloat16"), scale: T.bfloat16):
    with T.Kernel(1, threads=128):
        for i, j in T.Parallel(64, 64):
            A[i, j] *= scale


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "float scale" in source
