from pathlib import Path

import tvm
from tvm import te

A = te.placeholder((64,), name="A")
B = te.compute((64,), lambda i: A[i] + 1, name="B")

target = {"kind": "llvm", "mtriple": "aarch64-linux-gnu"}
tvm.tirx.build(te.create_prim_func([A, B]), target).write_to_file("add.o")

assert Path("add.o").read_bytes()[18] == 183  # the ELF machine number of AArch64
