import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((128,), "int32"), B: T.Tensor((1,), "int32")):
    with T.Kernel(1, threads=128):
        i = T.get_thread_binding()
        prev = T.call_extern("int32", "AtomicMaxRet", T.address_of(B[0]), A[i])
        A[i] = prev


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "AtomicMaxRet" in source
