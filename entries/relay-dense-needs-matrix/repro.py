import numpy as np
import tvm
from tvm import relay

x = relay.var("x", shape=(2, 3, 4))
weight = np.arange(20, dtype="float32").reshape(5, 4)
y = relay.nn.dense(x, relay.const(weight))

data = np.ones((2, 3, 4), "float32")
result = relay.create_executor("graph", tvm.IRModule.from_expr(y)).evaluate()(data)
np.testing.assert_allclose(result.numpy(), data @ weight.T)
