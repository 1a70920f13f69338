import numpy as np
import tvm
from tvm.script import tirx as T


@T.prim_func(s_tir=True)
def fill(A: T.Buffer((4,), "int32"), value: "int32"):
    for i in range(4):
        A[i] = value


result = tvm.runtime.empty((4,), "int32")
tvm.compile(fill, "llvm")(result, 7)
np.testing.assert_array_equal(result.numpy(), [7, 7, 7, 7])
