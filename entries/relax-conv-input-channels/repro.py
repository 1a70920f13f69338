import numpy as np
import tvm
from tvm import relax
from tvm.script import relax as R

builder = relax.BlockBuilder()
x = relax.Var("x", R.Tensor((1, 4, 4, 3), "float32"))
weight = R.const(np.ones((2, 3, 1, 1), "float32"))
with builder.function("main", [x]):
    builder.emit_func_output(R.nn.conv2d(x, weight))

main = relax.VirtualMachine(tvm.compile(builder.get(), "llvm"), tvm.cpu())["main"]
result = main(tvm.runtime.tensor(np.ones((1, 4, 4, 3), "float32")))
np.testing.assert_array_equal(result.numpy(), np.full((1, 2, 4, 4), 3))
