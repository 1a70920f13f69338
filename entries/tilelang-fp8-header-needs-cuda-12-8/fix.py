import os
import shutil
from pathlib import Path

os.environ["CUDA_HOME"] = str(Path(shutil.which("nvcc-13.0")).resolve().parents[1])

import tilelang
import tilelang.language as T


@T.prim_func
def kernel(A: T.Tensor((64, 64), "float16"), B: T.Tensor((64, 64), "float16")):
    with T.Kernel(1, threads=128):
        T.copy(A, B)


target = tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_89"})
with target:
    source = tilelang.lower(kernel, target=target, enable_device_compile=True).kernel_source
assert "__global__" in source
