import torch
import tilelang.language as T
from tilelang.autotuner import AutoTuner


def add_one(block=2):
    @T.prim_func
    def main(A: T.Tensor((8,), "float32"), B: T.Tensor((8,), "float32")):
        with T.Kernel(1):
            for i, j in T.grid(8 // block, block):
                B[i * block + j] = A[i * block + j] + 1

    return main


tuner = AutoTuner.from_kernel(add_one, configs=[{"block": 2}, {"block": 4}])
tuner.set_compile_args(out_idx=[1], target="c")
tuner.set_profile_args(backend="wall", supply_prog=lambda params: [torch.ones(8)])
torch.testing.assert_close(tuner.run().kernel(torch.ones(8)), torch.full((8,), 2.0))
