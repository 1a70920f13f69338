import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "int8"), B: T.Tensor((64,), "int32")):
    with T.Kernel(1, threads=128):
        for i, j in T.Parallel(64, 64):
            T.atomic_add(B[j], T.cast(A[i, j], "int32"))


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "AtomicAdd" in source
