import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

tensor = tvm.nd.array if hasattr(tvm, "nd") else tvm.runtime.tensor

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 13]>
net (float[2, 3] x) => (float[3] y) <int64 second = {1}, int64[1] axes = {0}> {
    rows = SplitToSequence<keepdims = 0>(x)
    y = SequenceAt(rows, second)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(relax.build(mod, "llvm"), tvm.cpu())["main"]
x = np.arange(6, dtype="float32").reshape(2, 3)
np.testing.assert_array_equal(main(tensor(x)).numpy(), x[1], strict=True)
