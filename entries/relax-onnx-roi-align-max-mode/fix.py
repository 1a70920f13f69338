import numpy as np
import onnx
import onnx.reference
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 16]>
net (float[1, 1, 2, 2] x) => (float[1, 1, 1, 1] y)
<float[1, 4] boxes = {0, 0, 2, 2}, int64[1] images = {0}> {
    y = RoiAlign<mode = "max", sampling_ratio = 1>(x, boxes, images)
}
""")
reference = onnx.reference.ReferenceEvaluator(model.SerializeToString())
align = model.graph.node.pop()
for row, column in np.ndindex(2, 2):
    name = f"{row}{column}"
    mask = np.zeros((2, 2), "float32")  # The input's height and width.
    mask[row::2, column::2] = 1
    model.graph.initializer.append(onnx.numpy_helper.from_array(mask, f"mask{name}"))
    model.graph.node.append(onnx.helper.make_node("Mul", ["x", f"mask{name}"], [f"x{name}"]))
    align.input[0], align.output[0] = f"x{name}", f"y{name}"
    model.graph.node.append(align)
model.graph.node.append(onnx.helper.make_node("Max", ["y00", "y01", "y10", "y11"], ["y"]))
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.array([[[[1, 2], [3, 4]]]], "float32")
(expected,) = reference.run(None, {"x": x})
np.testing.assert_allclose(main(tvm.runtime.tensor(x)).numpy(), expected)
