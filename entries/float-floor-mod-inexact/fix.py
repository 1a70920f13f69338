import numpy as np
import tvm
from tvm import relax
from tvm.script import relax as R


@R.function
def main(a: R.Tensor((3,), "float32"), b: R.Tensor((3,), "float32")):
    rest = R.mod(a, b)
    other_sign = R.less(R.multiply(R.sign(rest), R.sign(b)), R.const(0, "float32"))
    return R.where(other_sign, R.add(rest, b), rest)


vm = relax.VirtualMachine(tvm.compile(tvm.IRModule({"main": main}), "llvm"), tvm.cpu())
a, b = np.array([[3, 1e10, -5], [np.inf, 7, 3]], "float32")
result = vm["main"](tvm.runtime.tensor(a), tvm.runtime.tensor(b))
np.testing.assert_allclose(result.numpy(), np.mod(a, b))
