import numpy as np
import tvm
from tvm import relay

x = relay.var("x", shape=(1, 4, 4, 3))
weight = relay.const(np.ones((1, 1, 3, 2), "float32"))
y = relay.nn.conv2d(x, weight, kernel_size=(1, 1), data_layout="NHWC", kernel_layout="HWIO")
mod = relay.transform.InferType()(tvm.IRModule.from_expr(y))

tvm.autotvm.GLOBAL_SCOPE.silent = True
result = relay.create_executor("graph", mod).evaluate()(np.ones((1, 4, 4, 3), "float32"))
np.testing.assert_array_equal(result.numpy(), np.full((1, 4, 4, 2), 3))
