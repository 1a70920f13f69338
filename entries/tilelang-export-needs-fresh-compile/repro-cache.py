import os
from pathlib import Path

import tilelang
import tilelang.language as T


@T.prim_func
def copy(A: T.Tensor((128,), "float32"), B: T.Tensor((128,), "float32")):
    with T.Kernel(1, threads=128):
        T.copy(A, B)


target = {"kind": "cuda", "arch": "sm_80"}
if os.fork() == 0:  # An earlier run, which fills the cache.
    tilelang.compile(copy, target=target, execution_backend="tvm_ffi")
    os._exit(0)
os.wait()

kernel = tilelang.compile(copy, target=target, execution_backend="tvm_ffi")
kernel.export_library("copy.so")
assert Path("copy.so").stat().st_size > 0
