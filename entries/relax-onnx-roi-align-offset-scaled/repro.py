import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 16]>
net (float[1, 1, 4, 4] x) => (float[1, 1, 1, 1] y)
<float[1, 4] boxes = {4, 4, 12, 12}, int64[1] images = {0}, float scale = {0.25}> {
    y = RoiAlign<spatial_scale = 0.25, sampling_ratio = 1>(x, boxes, images)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.arange(16, dtype="float32").reshape(1, 1, 4, 4)
# The box is centred on the map, so its one sample is the mean of the four middle pixels.
np.testing.assert_allclose(main(tvm.runtime.tensor(x)).numpy().item(), x[0, 0, 1:3, 1:3].mean())
