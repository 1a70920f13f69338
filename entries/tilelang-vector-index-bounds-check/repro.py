import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((16,), "float32"), B: T.Tensor((8, 4), "float32")):
    with T.Kernel(1, threads=1):
        for t in T.serial(8):
            B[t, T.Ramp(0, 1, 4)] = A[T.Ramp(t - 2, 1, 4)]


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "__global__" in source
