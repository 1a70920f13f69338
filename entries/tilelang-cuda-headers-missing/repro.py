import os
import shutil

import nvidia

for package in nvidia.__path__:  # In an ordinary environment they share one folder already.
    shutil.copytree(f"{package}/cu13", "cuda", dirs_exist_ok=True)
os.environ["CUDA_HOME"] = os.path.abspath("cuda")

import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "float16"), B: T.Tensor((64, 64), "float16")):
    with T.Kernel(1, threads=128):
        T.copy(A, B)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "__global__" in source
