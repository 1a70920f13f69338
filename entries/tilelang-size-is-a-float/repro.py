import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "float32"), B: T.Tensor((64, 64), "float32")):
    with T.Kernel(64 / 32, threads=128) as bx:
        T.copy(A[bx * 32 : bx * 32 + 32, :], B[bx * 32 : bx * 32 + 32, :])


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "blockIdx.x" in source
