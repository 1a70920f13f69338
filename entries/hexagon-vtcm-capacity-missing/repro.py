from pathlib import Path

import tvm
from tvm import te

A = te.placeholder((64,), "int32", name="A")
B = te.compute((64,), lambda i: A[i] + 1, name="B")
func = te.create_prim_func([A, B])

host = {"kind": "llvm", "mtriple": "hexagon", "mcpu": "hexagonv68"}
hexagon = {**host, "kind": "hexagon"}
module = tvm.tirx.build(func, tvm.target.Target(hexagon, host=host))
module.write_to_file("add_one.o")

assert Path("add_one.o").read_bytes()[18] == 164  # the ELF machine number of Hexagon
