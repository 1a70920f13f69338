import numpy as np
import tvm
from tvm import relax
from tvm.relax.frontend import nn

module, _ = nn.ReLU().export_tvm({"forward": {"x": nn.spec.Tensor((1024,), "float32")}})
target = tvm.target.Target({"kind": "rocm", "mcpu": "gfx1030"}, host="llvm")
device = tvm.rocm()
pipeline = relax.get_default_pipeline(target)
vm = relax.VirtualMachine(tvm.compile(module, target, relax_pipeline=pipeline), device)
x = np.ones(1024, "float32")
np.testing.assert_array_equal(vm["forward"](tvm.runtime.tensor(x, device)).numpy(), x)
