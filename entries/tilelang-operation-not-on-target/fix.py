import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "float32"), B: T.Tensor((64,), "float32")):
    with T.Kernel(1, threads=64):
        for i in T.Parallel(64):
            B[i] = 0
            for j in T.serial(64):
                B[i] += A[i, j]


target = tilelang.tvm.target.Target({"kind": "metal"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "void kernel_kernel(" in source
