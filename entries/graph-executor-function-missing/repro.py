import numpy as np
import tvm
from tvm import relay
from tvm.contrib import graph_executor

x = relay.var("x", shape=(2,))
earlier = relay.build(tvm.IRModule.from_expr(relay.exp(x)), "llvm")
built = relay.build(tvm.IRModule.from_expr(x * x), "llvm")

graph = earlier.get_graph_json()
model = graph_executor.create(graph, built.get_lib(), tvm.cpu())

model.run(x=np.array([2, 3], "float32"))
np.testing.assert_array_equal(model.get_output(0).numpy(), [4, 9])
