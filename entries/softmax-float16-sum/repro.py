import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 13]>
net (float16[8192] x) => (float16[8192] y) {
    y = LogSoftmax(x)
}
""")
mod = from_onnx(model)

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
x = np.zeros(8192, "float16")
np.testing.assert_allclose(main(tvm.runtime.tensor(x)).numpy(), -np.log(8192), rtol=1e-3)
