import ml_dtypes
import numpy as np
import tvm
from tvm import te

a = te.placeholder((3,), "float32")
b = te.compute((3,), lambda i: a[i].astype("bfloat16"))
narrow = tvm.build(te.create_prim_func([a, b]), target="llvm")

x = np.array([1, -2, 0.5], "float32")
output = tvm.nd.empty((3,), "bfloat16")
narrow(tvm.nd.array(x), output)
result = output.numpy()
np.testing.assert_array_equal(
    result.astype("float32"), x.astype(ml_dtypes.bfloat16).astype("float32")
)
