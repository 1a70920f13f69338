from pathlib import Path

import tvm
from tvm import te
from tvm.contrib import tvmjs

A = te.placeholder((16,), name="A")
B = te.compute((16,), lambda i: A[i] * 2, name="B")
mod = tvm.IRModule({"main": te.create_prim_func([A, B])}).with_attr("system_lib_prefix", "")
lib = tvm.compile(mod, target={"kind": "llvm", "mtriple": "wasm32-unknown-unknown-wasm"})
lib.export_library("model.wasm", fcompile=tvmjs.create_tvmjs_wasm)
assert Path("model.wasm").read_bytes().startswith(b"\0asm")
