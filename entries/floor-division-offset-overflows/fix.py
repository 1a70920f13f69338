import numpy as np
import tvm
from tvm import te

tensor = tvm.nd.array if hasattr(tvm, "nd") else tvm.runtime.tensor

a = te.placeholder((4,), "int32")
b = te.compute((4,), lambda i: te.max(a[i] // 5, -2147483646 // 5))
divide = tvm.build(te.create_prim_func([a, b]), target="llvm")

x = np.array([-6, -1, 0, 12], "int32")
result = tensor(np.zeros(4, "int32"))
divide(tensor(x), result)
np.testing.assert_array_equal(result.numpy(), x // 5)
