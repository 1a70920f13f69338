import numpy as np
import tvm
from tvm import relax, te
from tvm.relax.dpl import is_op, wildcard
from tvm.script import relax as R


@R.function
def main(a: R.Tensor((8,), "float32")):
    with R.dataflow():
        b = R.negative(a)
        R.output(b)
    return b


def generate(functions, options, constant_names):
    a = te.placeholder((8,))
    kernel = te.create_prim_func([a, te.compute((8,), lambda i: -a[i])])
    names = [function.attrs["global_symbol"] for function in functions]
    return [tvm.tirx.build(kernel.with_attr("global_symbol", name), "llvm") for name in names]


patterns = [("mylib.negative", is_op("relax.negative")(wildcard()))]
mod = relax.transform.FuseOpsByPattern(patterns, annotate_codegen=True)(
    tvm.IRModule({"main": main})
)
mod = relax.transform.RunCodegen()(mod)

vm = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())
a = np.arange(8, dtype="float32")
np.testing.assert_allclose(vm["main"](tvm.runtime.tensor(a)).numpy(), -a)
