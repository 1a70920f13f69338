from pathlib import Path

import tvm
from tvm import te

a = te.placeholder((64,), name="a")
b = te.compute((64,), lambda i: a[i] + 1, name="b")
func = te.create_prim_func([a, b])
lib = tvm.compile(func, target={"kind": "llvm", "mtriple": "aarch64-linux-gnu"})

options = ["--target=aarch64-linux-gnu", "-fuse-ld=lld", "-nostdlib"]
lib.export_library("add.so", cc="clang++", options=options)

header = Path("add.so").read_bytes()
assert header[16:19] == bytes([3, 0, 183])  # a shared library for AArch64
