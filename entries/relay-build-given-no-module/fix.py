import numpy as np
import tvm
from tvm import relay
from tvm.contrib.graph_executor import GraphModule

y = relay.nn.relu(relay.var("x", shape=(2,)))

model = GraphModule(relay.build(tvm.IRModule.from_expr(y), "llvm")["default"](tvm.cpu()))

model.run(x=np.array([-1, 2], "float32"))
np.testing.assert_array_equal(model.get_output(0).numpy(), [0, 2])
