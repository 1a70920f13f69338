import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 13]>
net (int32[2, 3] x) => (float[2, 3] y) {
    y = EyeLike<dtype = 1>(x)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
result = main(tvm.runtime.tensor(np.zeros((2, 3), "int32"))).numpy()
np.testing.assert_array_equal(result, np.eye(2, 3, dtype="float32"), strict=True)
