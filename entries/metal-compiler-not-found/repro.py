import os

import tvm
import tvm_ffi
from tvm import te
from tvm.support import xcode

os.environ["DEVELOPER_DIR"] = "/Library/Developer/CommandLineTools"


@tvm_ffi.register_global_func("tvm_callback_metal_compile", override=True)
def compile_metal(source, target):
    return xcode.compile_metal(source, sdk="iphoneos")


a = te.placeholder((64,), name="a")
b = te.compute((64,), lambda i: a[i] + 1, name="b")
sch = tvm.s_tir.Schedule(te.create_prim_func([a, b]))
sch.bind(sch.get_loops("b")[0], "threadIdx.x")
library = tvm.tirx.build(sch.mod, target=tvm.target.Target("metal", host="llvm"))
assert library.imports[0].kind == "metal"
