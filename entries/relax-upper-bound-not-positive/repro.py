import numpy as np
import tvm
from tvm import relax
from tvm.script import ir as I
from tvm.script import relax as R


@I.ir_module
class Module:
    @R.function
    def main(x: R.Tensor(("n",), "float32")):
        R.func_attr({"tir_var_upper_bound": {"n": -1}})
        return R.add(R.add(x, x), x)


vm = relax.VirtualMachine(relax.build(Module, "llvm"), tvm.cpu())
result = vm["main"](tvm.nd.array(np.ones(4, "float32")))
np.testing.assert_array_equal(result.numpy(), [3, 3, 3, 3])
