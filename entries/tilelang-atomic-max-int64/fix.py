import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((128,), "uint64"), B: T.Tensor((1,), "uint64")):
    with T.Kernel(1, threads=128):
        for i in T.Parallel(128):
            T.atomic_max(B[0], A[i])


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "AtomicMax" in source
