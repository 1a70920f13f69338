import ml_dtypes
import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 10, opset_import: ["" : 21]>
net (float8e4m3fn[3] x) => (float[3] y) <float scale = {0.5}> {
    wide = Cast<to = 1>(x)
    y = Mul(wide, scale)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.array([1, -2, 96], ml_dtypes.float8_e4m3fn)
np.testing.assert_allclose(main(tvm.runtime.tensor(x)).numpy(), [0.5, -1, 48])
