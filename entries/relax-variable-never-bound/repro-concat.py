import numpy as np
import tvm
from tvm import relax
from tvm.relax.dpl import is_op, is_tuple, wildcard
from tvm.script import relax as R


@R.function
def main(x: R.Tensor((2,), "float32")):
    with R.dataflow():
        both = R.concat([R.negative(x), R.abs(x)])
        R.output(both)
    return both


parts = [is_op("relax.negative")(wildcard()), is_op("relax.abs")(wildcard())]
patterns = [("mylib.join", is_op("relax.concat")(is_tuple(parts)))]
mod = relax.transform.FuseOpsByPattern(patterns)(tvm.IRModule({"main": main}))
mod = relax.transform.FuseTIR()(relax.transform.LegalizeOps()(mod))

vm = relax.VirtualMachine(relax.build(mod, "llvm"), tvm.cpu())
result = vm["main"](tvm.nd.array(np.array([1, -2], "float32")))
np.testing.assert_array_equal(result.numpy(), [-1, 2, 1, 2])
