import numpy as np
import torch
import tvm
from tvm import relax
from tvm.relax.frontend.torch import from_exported_program


class Model(torch.nn.Module):
    def forward(self, x):
        return x.clamp(min=0.5)


x = torch.tensor([-1.0, 0.25, 3.0])
mod = from_exported_program(torch.export.export(Model(), (x,)))

main = relax.VirtualMachine(relax.build(mod, "llvm"), tvm.cpu())["main"]
result = main(tvm.nd.array(x.numpy()))[0]
np.testing.assert_array_equal(result.numpy(), [0.5, 0.5, 3])
