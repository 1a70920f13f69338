import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((128,), "float8_e8m0fnu"), B: T.Tensor((128,), "bfloat16")):
    with T.Kernel(1, threads=128):
        for i in T.Parallel(128):
            scale = A[i]
            B[i] = T.cast(scale, "bfloat16")


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_89"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "bfloat16_t" in source
