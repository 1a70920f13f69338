import numpy as np
import tvm
from tvm import relax
from tvm.script import relax as R

builder = relax.BlockBuilder()
x = relax.Var("x", R.Tensor((3, 4, 4), "float32"))
with builder.function("main", [x]):
    image = x
    builder.emit_func_output(R.nn.conv2d(image, R.const(np.ones((2, 3, 1, 1), "float32"))))

main = relax.VirtualMachine(tvm.compile(builder.get(), "llvm"), tvm.cpu())["main"]
result = main(tvm.runtime.tensor(np.ones((3, 4, 4), "float32")))
np.testing.assert_array_equal(result.numpy(), np.full((1, 2, 4, 4), 3))
