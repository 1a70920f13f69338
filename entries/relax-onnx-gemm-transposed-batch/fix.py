import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 10, opset_import: ["" : 29]>
net (float[2, 4, 3] a, float[4, 5] b) => (float[2, 3, 5] y) {
    turned = Transpose<perm = [0, 2, 1]>(a)
    y = Gemm(turned, b)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
a = np.arange(24, dtype="float32").reshape(2, 4, 3)
b = np.arange(20, dtype="float32").reshape(4, 5)
result = main(tvm.runtime.tensor(a), tvm.runtime.tensor(b))
np.testing.assert_allclose(result.numpy(), a.swapaxes(1, 2) @ b)
