import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 13]>
net (float[2, 2] x) => (int64[4] inverse) <int64[1] all = {-1}> {
    flat = Reshape(x, all)
    values, first, inverse = Unique(flat)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.array([[5, 7], [7, 5]], "float32")
np.testing.assert_array_equal(main(tvm.runtime.tensor(x)).numpy(), [0, 1, 1, 0])
