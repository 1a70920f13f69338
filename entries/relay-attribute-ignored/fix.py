import numpy as np
from onnx import TensorProto, helper, numpy_helper
from tvm import relay

x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, 2, 4, 4]) for name in "xy")
names = ["scale", "bias", "mean", "var"]
weights = [numpy_helper.from_array(np.ones(2, "float32"), name) for name in names]
node = helper.make_node("BatchNormalization", ["x", *names], ["y"], momentum=0.9)
model = helper.make_model(helper.make_graph([node], "net", [x], [y], weights))

for each in model.graph.node:
    for attribute in [a for a in each.attribute if a.name == "momentum"]:
        each.attribute.remove(attribute)  # only training reads it
mod, params = relay.frontend.from_onnx(model, {"x": (1, 2, 4, 4)})

data = np.full((1, 2, 4, 4), 3, "float32")
result = relay.create_executor("graph", mod).evaluate()(data, **params)
np.testing.assert_allclose(result.asnumpy(), data, rtol=1e-4)
