import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 13]>
net (float[3] x) => (float[3] y) <uint8 q = {9}, float scale = {0.5}, uint8 zero = {3}> {
    factor = DequantizeLinear(q, scale, zero)
    y = Mul(x, factor)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.arange(3, dtype="float32")
np.testing.assert_allclose(main(tvm.runtime.tensor(x)).numpy(), x * 3)
