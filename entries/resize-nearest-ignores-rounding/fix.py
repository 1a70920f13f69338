import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

tensor = tvm.nd.array if hasattr(tvm, "nd") else tvm.runtime.tensor

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 18]>
net (float[1, 1, 1, 2] x) => (float[1, 1, 1, 6] y)
<float[4] scales = {1, 1, 1, 3}, int64[6] columns = {0, 0, 1, 1, 1, 1}> {
    y = Gather<axis = 3>(x, columns)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(relax.build(mod, "llvm"), tvm.cpu())["main"]
result = main(tensor(np.array([[[[10, 20]]]], "float32")))
# The third pixel lies at 2/3, which is nearer to the second pixel of the input.
np.testing.assert_array_equal(result.numpy().ravel(), [10, 10, 20, 20, 20, 20])
