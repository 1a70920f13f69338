import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 20]>
net (float[1, 2, 3] theta) => (float[1, 2, 4, 2] y)
<int64[4] size = {1, 1, 2, 4}, float[3] shrink = {0.75, 0.5, 1}> {
    y = AffineGrid(theta, size)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
grid = main(tvm.runtime.tensor(np.eye(2, 3, dtype="float32")[None])).numpy()
centres = np.meshgrid([-0.75, -0.25, 0.25, 0.75], [-0.5, 0.5])
np.testing.assert_allclose(grid[0], np.stack(centres, axis=-1), atol=1e-6)
