import os

os.environ["CUDA_VISIBLE_DEVICES"] = "1"

import numpy as np
import tvm

x = np.ones(4, "float32")
np.testing.assert_array_equal(tvm.runtime.tensor(x, tvm.cuda(1)).numpy(), x)
