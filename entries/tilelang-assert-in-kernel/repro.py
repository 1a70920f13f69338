import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64,), "float32"), B: T.Tensor((64,), "float32")):
    with T.Kernel(1, threads=128):
        assert A[0] > 0, "not positive"
        B[0] = T.sqrt(A[0])


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "not positive" in source
