import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "float32"), B: T.Tensor((64,), "float32")):
    with T.Kernel(1, threads=128):
        sums = T.alloc_reducer((64,), "float32", op="sum", replication="all")
        T.clear(sums)
        for i, j in T.Parallel(64, 64):
            sums[i] += A[i, j]
        T.finalize_reducer(sums)
        T.copy(sums, B)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target).kernel_source
assert "AllReduce" in source
