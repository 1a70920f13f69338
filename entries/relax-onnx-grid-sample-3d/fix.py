import numpy as np
import onnx
import tvm
from tvm import relax, topi
from tvm.relax.frontend.onnx import from_onnx, onnx_frontend

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 20]>
net (float[1, 1, 2, 2, 2] x, float[1, 1, 1, 1, 3] grid) => (float[1, 1, 1, 1, 1] y) {
    y = GridSample(x, grid)
}
""")


def convert(bb, inputs, attr, params):
    grid = bb.emit(relax.op.permute_dims(inputs[1], [0, 4, 1, 2, 3]))
    return bb.emit_te(topi.image.grid_sample, inputs[0], grid, layout="NCDHW", align_corners=False)


onnx_frontend.GridSample._impl_v16 = convert
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.arange(8, dtype="float32").reshape(1, 1, 2, 2, 2)
grid = np.array([0.5, 0, -0.5], "float32").reshape(1, 1, 1, 1, 3)
result = main(tvm.runtime.tensor(x), tvm.runtime.tensor(grid))
np.testing.assert_allclose(result.numpy().item(), x[0, 0, 0, :, 1].mean())
