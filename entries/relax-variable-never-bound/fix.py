import numpy as np
import tvm
from tvm import relax

x = relax.Var("x", relax.TensorType([2], "float32"))
opposite = relax.DataflowVar("opposite", x.ty)
builder = relax.BlockBuilder()
with builder.function("main", [x]):
    with builder.dataflow():
        builder.emit_normalized(relax.VarBinding(opposite, builder.normalize(-x)))
        product = builder.emit_output(relax.op.multiply(opposite, x))
    builder.emit_func_output(product)

vm = relax.VirtualMachine(tvm.compile(builder.get(), "llvm"), tvm.cpu())
result = vm["main"](tvm.runtime.tensor(np.array([1, -2], "float32")))
np.testing.assert_array_equal(result.numpy(), [-1, -4])
