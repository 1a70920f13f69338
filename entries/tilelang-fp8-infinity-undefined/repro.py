import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((32, 128), "float8_e4m3fn"), B: T.Tensor((32,), "float8_e4m3fn")):
    with T.Kernel(1, threads=128):
        values = T.alloc_fragment((32, 128), "float8_e4m3fn")
        largest = T.alloc_fragment((32,), "float8_e4m3fn")
        T.copy(A, values)
        T.reduce_max(values, largest, dim=1)
        T.copy(largest, B)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_89"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "AllReduce" in source
