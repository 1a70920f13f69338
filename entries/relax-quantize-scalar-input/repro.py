import numpy as np
import tvm
from tvm import relax
from tvm.script import relax as R

builder = relax.BlockBuilder()
q = relax.Var("q", R.Tensor(dtype="uint8"))
with builder.function("main", [q]):
    values = q
    builder.emit_func_output(R.dequantize(values, R.const(0.5), R.const(3, "uint8"), axis=0))

main = relax.VirtualMachine(tvm.compile(builder.get(), "llvm"), tvm.cpu())["main"]
result = main(tvm.runtime.tensor(np.array([3, 5, 9], "uint8")))
np.testing.assert_allclose(result.numpy(), [0, 1, 3])
