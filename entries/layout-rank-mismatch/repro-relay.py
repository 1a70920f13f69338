import numpy as np
import tvm
from tvm import relay

image = relay.var("x", shape=(3, 4, 4))
y = relay.nn.conv2d(image, relay.const(np.ones((2, 3, 1, 1), "float32")), kernel_size=(1, 1))

main = relay.create_executor("graph", tvm.IRModule.from_expr(y)).evaluate()
result = main(np.ones((3, 4, 4), "float32"))
np.testing.assert_array_equal(result.numpy(), np.full((1, 2, 4, 4), 3))
