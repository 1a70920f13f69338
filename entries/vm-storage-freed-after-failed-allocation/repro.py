import numpy as np
import tvm
from tvm import relax
from tvm.relax.frontend import nn

size = 2**29


class Model(nn.Module):
    def forward(self, x: nn.Tensor):
        return nn.op.broadcast_to(x, (size,))


mod, _ = Model().export_tvm({"forward": {"x": nn.spec.Tensor((1,), "float32")}})
with tvm.target.Target("opencl", host="llvm") as target:
    mod = tvm.tir.transform.DefaultGPUSchedule()(relax.transform.LegalizeOps()(mod))
vm = relax.VirtualMachine(relax.build(mod, target), tvm.opencl())
assert vm["forward"](tvm.nd.array(np.ones(1, "float32"), tvm.opencl())).numpy()[-1] == 1
