import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((128,), "float64"), B: T.Tensor((128,), "float64")):
    with T.Kernel(1, threads=128):
        for i in T.Parallel(128):
            B[i] = T.ieee_add(A[i], B[i])


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "__dadd_rn" in source
