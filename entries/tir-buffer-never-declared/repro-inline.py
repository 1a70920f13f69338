import numpy as np
import tvm
from tvm import dlight, te, topi

a, b = te.placeholder((4, 1)), te.placeholder((1, 8))
product = topi.matmul(a, b)
func = te.create_prim_func([a, b, topi.transpose(product)])
schedule = tvm.tir.Schedule(func)
dlight.normalize_prim_func(schedule)
schedule.reverse_compute_inline("T_transpose")

x, y = np.arange(4, dtype="float32")[:, None], np.arange(8, dtype="float32")[None]
result = tvm.nd.empty((8, 4), "float32")
tvm.build(schedule.mod, target="llvm")(tvm.nd.array(x), tvm.nd.array(y), result)
np.testing.assert_allclose(result.numpy(), (x @ y).T)
