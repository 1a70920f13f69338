import os
from importlib.metadata import distribution

import tilelang
import tilelang.language as T

os.environ["CPATH"] = str(distribution("nvidia-curand").locate_file("nvidia/cu13/include"))


@T.prim_func
def kernel(B: T.Tensor((128,), "uint32")):
    with T.Kernel(1, threads=128):
        B[T.get_thread_binding()] = T.rng_rand()


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "curand_init(" in source
