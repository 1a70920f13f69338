import numpy as np
import tvm
from tvm import tirx

out, scratch = tirx.decl_buffer((1,), name="out"), tirx.decl_buffer((1,), name="scratch")
steps = [
    tirx.BufferStore(scratch, tirx.const(3, "float32"), [0]),
    tirx.BufferStore(out, scratch[0] * 2, [0]),
]
kernel = tirx.PrimFunc([out], tirx.SeqStmt(steps)).with_attr(
    {"global_symbol": "main", "s_tir": True}
)

result = tvm.runtime.empty((1,), "float32")
tvm.compile(kernel, "llvm")(result)
np.testing.assert_array_equal(result.numpy(), [6])
