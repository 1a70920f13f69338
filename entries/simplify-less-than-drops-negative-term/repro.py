import numpy as np
import tvm
from tvm.script import tir as T


@T.prim_func
def mask(inside: T.Buffer((4, 8, 8), "int32")):
    for tile, row, column in T.grid(4, 8, 8):
        inside[tile, row, column] = T.Select(tile * 8 + row - column < 16, 1, 0)


inside = tvm.nd.empty((4, 8, 8), "int32")
tvm.build(mask, target="llvm")(inside)
tile, row, column = np.indices((4, 8, 8))
np.testing.assert_array_equal(inside.numpy(), tile * 8 + row - column < 16)
