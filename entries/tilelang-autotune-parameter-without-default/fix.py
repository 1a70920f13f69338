import torch
import tilelang
import tilelang.language as T
import tilelang.profiler

# TileLang's timer needs a GPU. Any time will do to choose between these configurations.
tilelang.profiler.Profiler.do_bench = lambda *args, **kwargs: 1.0


@tilelang.autotune(configs=[{"block": 2}, {"block": 4}], supply_prog=lambda _: [torch.ones(8)])
@tilelang.jit(out_idx=[1], target="c")
def add_one(block=2):
    @T.prim_func
    def main(A: T.Tensor((8,), "float32"), B: T.Tensor((8,), "float32")):
        with T.Kernel(1, is_cpu=True):
            for i, j in T.grid(8 // block, block):
                B[i * block + j] = A[i * block + j] + 1

    return main


torch.testing.assert_close(add_one()(torch.ones(8)), torch.full((8,), 2.0))
