import shutil
import sys
from pathlib import Path

import tvm_ffi.cpp
from tvm_ffi.libinfo import load_lib_module

# Lay out an installed package that has one library.
site = Path("site").resolve()
info = site / "kernels-1.0.dist-info"
info.mkdir(parents=True)
(info / "METADATA").write_text("Name: kernels\nVersion: 1.0\n")
(site / "kernels").mkdir()
source = "int add_one(int x) { return x + 1; }"
built = tvm_ffi.cpp.build_inline("kernels", cpp_sources=source, functions="add_one")
shutil.copy(built, site / "kernels/libkernels.so")
(info / "RECORD").write_text("kernels/libkernels.so,,\n")
sys.path.append(str(site))

assert load_lib_module("kernels", "kernels").add_one(1) == 2
