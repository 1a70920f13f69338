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
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.array([[[[1, 2], [3, 4]]]], "float32")
(expected,) = reference.run(None, {"x": x})
np.testing.assert_allclose(main(tvm.runtime.tensor(x)).numpy(), expected)
