import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 13]>
net (float[N] x) => (float[M] y) <int64 zero = {0}, int64 four = {4}, int64[1] first = {0}> {
    shape = Shape(x)
    length = Gather(shape, zero)
    rest = Mod<fmod = 0>(length, four)
    end = Unsqueeze(rest, first)
    y = Slice(x, first, end)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.arange(6, dtype="float32")
np.testing.assert_array_equal(main(tvm.runtime.tensor(x)).numpy(), x[:2])
