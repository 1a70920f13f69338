import numpy as np
import tvm
from tvm import relax
from tvm.script import relax as R


@R.function
def main(a: R.Tensor((3,), "float32"), b: R.Tensor((3,), "float32")):
    return R.floor_mod(a, b)


vm = relax.VirtualMachine(tvm.compile(tvm.IRModule({"main": main}), "llvm"), tvm.cpu())
a, b = np.array([[3, 1e10, -5], [np.inf, 7, 3]], "float32")
result = vm["main"](tvm.runtime.tensor(a), tvm.runtime.tensor(b))
np.testing.assert_allclose(result.numpy(), np.mod(a, b))
