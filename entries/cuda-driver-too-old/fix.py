import numpy as np
import tvm

device = tvm.cuda(0)

tensor = tvm.runtime.tensor(np.arange(4, dtype="float32"), device)
assert tensor.numpy().tolist() == [0, 1, 2, 3]
