import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 13]>
net (float[3, 1] x, int64[2] shape) => (float[3, n] y) <int64[2] own = {3, 1}> {
    y = Expand(x, shape)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.array([[1], [2], [3]], "float32")
result = main(tvm.runtime.tensor(x), tvm.runtime.tensor(np.array([1, 2], "int64")))
np.testing.assert_array_equal(result.numpy(), [[1, 1], [2, 2], [3, 3]])
