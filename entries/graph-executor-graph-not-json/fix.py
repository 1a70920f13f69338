from pathlib import Path

import numpy as np
import tvm
from tvm import relay
from tvm.contrib import graph_executor

x = relay.var("x", shape=(2,))
built = relay.build(tvm.IRModule.from_expr(x * x), "llvm")
Path("graph.json").write_text(built.get_graph_json())

model = graph_executor.create(Path("graph.json").read_text(), built.get_lib(), tvm.cpu())

model.run(x=np.array([2, 3], "float32"))
np.testing.assert_array_equal(model.get_output(0).numpy(), [4, 9])
