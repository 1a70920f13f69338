import numpy as np
from tvm.runtime import disco

session = disco.ThreadedSession(num_workers=2)
session.init_ccl("nccl", 0, 1)
source, total = session.empty((4,), "float32"), session.empty((4,), "float32")
for worker in range(2):
    source.debug_copy_from(worker, np.ones(4, "float32"))
session.allreduce(source, total, op="sum")
np.testing.assert_array_equal(total.debug_get_from_remote(0).numpy(), 2)
