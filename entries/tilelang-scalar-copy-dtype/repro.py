import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64,), "int64"), B: T.Tensor((64,), "int32")):
    with T.Kernel(64, threads=1) as bx:
        T.copy(A[bx], B[bx])


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "(int)A[" in source
