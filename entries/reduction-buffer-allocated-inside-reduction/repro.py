import numpy as np
import tvm
from tvm.script import tir as T


@T.prim_func
def row_sums(A: T.Buffer((2, 4), "float32"), B: T.Buffer((2,), "float32")):
    total = T.alloc_buffer((2,))
    for k, i in T.grid(4, 2):
        with T.block("sum"):
            row, column = T.axis.remap("SR", [i, k])
            with T.init():
                total[row] = 0.0
            total[row] = total[row] + A[row, column]
        with T.block("copy"):
            row = T.axis.spatial(2, i)
            B[row] = total[row]


a = np.arange(8, dtype="float32").reshape(2, 4)
b = tvm.nd.empty((2,), "float32")
tvm.build(row_sums, target="llvm")(tvm.nd.array(a), b)
np.testing.assert_allclose(b.numpy(), a.sum(axis=1))
