import numpy as np
import tvm
from tvm import relax
from tvm.script import relax as R


@R.function
def main(a: R.Tensor((3,), "int32"), b: R.Tensor((3,), "int32")):
    return R.logical_and(R.astype(a, "bool"), R.astype(b, "bool"))


vm = relax.VirtualMachine(tvm.compile(tvm.IRModule({"main": main}), "llvm"), tvm.cpu())
a, b = np.array([[0, 2, 4], [1, 1, 0]], "int32")
result = vm["main"](tvm.runtime.tensor(a), tvm.runtime.tensor(b))
np.testing.assert_array_equal(result.numpy(), np.logical_and(a, b))
