from pathlib import Path

import numpy as np
import onnx.parser
from tvm.driver import tvmc

published = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["": 13]>
net (float[2] x) => (float[2] y) { y = Relu(x) }""").SerializeToString()
file = Path("model.onnx")
file.write_bytes(published[: len(published) // 2])  # an interrupted download

if file.stat().st_size != len(published):
    file.write_bytes(published)  # get it again
package = tvmc.compile(tvmc.load("model.onnx"), target="llvm")

result = tvmc.run(package, device="cpu", inputs={"x": np.array([-1, 2], dtype="float32")})
np.testing.assert_allclose(result.get_output("output_0"), [0, 2])
