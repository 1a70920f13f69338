import ml_dtypes
import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 10, opset_import: ["" : 21]>
net (int8[4] x) => (float[4] y) <float scale = {0.5}> {
    y = DequantizeLinear(x, scale)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.array([-8, -1, 2, 7], ml_dtypes.int4).astype("int8")
np.testing.assert_allclose(main(tvm.runtime.tensor(x)).numpy(), [-4, -0.5, 1, 3.5])
