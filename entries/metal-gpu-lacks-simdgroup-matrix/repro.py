import numpy as np
import tvm
from tvm import te
from tvm.s_tir import dlight

A, B = (te.placeholder((128, 128), "float16", name) for name in "AB")
k = te.reduce_axis((0, 128))
C = te.compute((128, 128), lambda i, j: te.sum(A[i, k] * B[j, k], axis=k))
mod = tvm.IRModule({"main": te.create_prim_func([A, B, C])})
with tvm.target.Target("metal", host="llvm") as target:
    mod = dlight.ApplyDefaultSchedule(dlight.gpu.Matmul())(mod)
a, b, c = (tvm.runtime.tensor(np.ones((128, 128), "float16"), tvm.metal()) for _ in range(3))
tvm.compile(mod, target)(a, b, c)
np.testing.assert_array_equal(c.numpy(), 128)
