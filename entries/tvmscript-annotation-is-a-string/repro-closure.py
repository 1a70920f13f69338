from __future__ import annotations

import numpy as np
import tvm
from tvm.script import tir as T


def make_fill(size):
    @T.prim_func
    def fill(A: T.Buffer((size,), "int32")):
        for i in range(A.shape[0]):
            A[i] = i

    return fill


result = tvm.nd.empty((4,), "int32")
tvm.build(make_fill(4), target="llvm")(result)
np.testing.assert_array_equal(result.numpy(), [0, 1, 2, 3])
