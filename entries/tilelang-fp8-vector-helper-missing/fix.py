import tilelang
import tilelang.language as T

rows = 128


@T.prim_func
def kernel(A: T.Tensor((rows, 128), "float8_e4m3"), B: T.Tensor((128, 128), "float8_e4m3")):
    with T.Kernel(2, threads=128) as bx:
        tile = T.alloc_shared((64, 128), "float8_e4m3")
        T.copy(A[bx * 64, 0], tile)
        T.copy(tile, B[bx * 64, 0])


compiled = tilelang.compile(kernel, pass_configs={"tl.disable_tma_lower": True})
assert "__global__" in compiled.get_kernel_source()
