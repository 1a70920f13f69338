import numpy as np
import tvm
from tvm import relax
from tvm.relax.frontend import nn

mod, _ = nn.ReLU().export_tvm({"forward": {"x": nn.spec.Tensor((2,), "float32")}})

name = "forward"
assert len(mod[name].params) == 1

run = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())[name]
np.testing.assert_array_equal(run(tvm.runtime.tensor(np.float32([-1, 2]))).numpy(), [0, 2])
