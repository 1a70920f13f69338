import numpy as np
import torch
import tvm
from tvm import relax
from tvm.relax.frontend.torch import from_exported_program


class Model(torch.nn.Module):
    def forward(self, x):
        boundaries = torch.arange(3, dtype=torch.float32)
        return (x[..., None] > boundaries).long().sum(-1)


model = Model()
x = torch.tensor([-1.0, 0.5, 1.0, 9.0])
mod = from_exported_program(torch.export.export(model, (x,)))

main = relax.VirtualMachine(tvm.compile(mod, "llvm"), tvm.cpu())["main"]
result = main(tvm.runtime.tensor(x.numpy()))[0]
np.testing.assert_array_equal(result.numpy(), [0, 1, 1, 3])
