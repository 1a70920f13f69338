import subprocess
from pathlib import Path

import tvm
from tvm import te


@tvm.register_func("tvm.contrib.hexagon.link_shared", override=True)
def link(library, objects, options):
    subprocess.run(["ld.lld", "-shared", "-o", library, *(o.value for o in objects)], check=True)
    assert Path(library).read_bytes()[16:19] == bytes([3, 0, 164])  # a Hexagon shared library
    return 0


A = te.placeholder((64,), "int32", name="A")
B = te.compute((64,), lambda i: A[i] + 1, name="B")

target = tvm.target.hexagon("v68")
module = tvm.build(te.create_schedule(B.op), [A, B], tvm.target.Target(target, host=target))

assert module.type_key in ("hexagon", "hex")  # the second in a TVM with no Hexagon runtime
