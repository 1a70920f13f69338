import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 18]>
net (bool[2] x) => (bool[2] y) {
    present = OptionalHasElement()
    y = Or(x, present)
}
""")
model.graph.node[0].input.append("")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.array([True, False])
np.testing.assert_array_equal(main(tvm.runtime.tensor(x)).numpy(), x)
