import numpy as np
import tvm

data = np.ones(2**29, "float32")
parts = [tvm.runtime.tensor(part, tvm.opencl()) for part in np.split(data, 1)]
np.testing.assert_array_equal(np.concatenate([part.numpy() for part in parts]), data)
