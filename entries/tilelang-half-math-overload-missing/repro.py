import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "float16"), B: T.Tensor((64, 64), "float16")):
    with T.Kernel(1, threads=128):
        for i, j in T.Parallel(64, 64):
            B[i, j] = T.nearbyint(T.exp2(A[i, j]))


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "exp2" in source
