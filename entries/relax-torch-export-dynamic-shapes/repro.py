import numpy as np
import torch
import tvm
from tvm import relax
from tvm.relax.frontend.torch import from_exported_program

model = torch.nn.Sequential(torch.nn.Linear(4, 3), torch.nn.ReLU())
shapes = [{0: torch.export.Dim("batch")}]
mod = from_exported_program(torch.export.export(model, (torch.ones(2, 4),), dynamic_shapes=shapes))

main = relax.VirtualMachine(relax.build(mod, "llvm"), tvm.cpu())["main"]
for batch in (2, 5):
    x = torch.randn(batch, 4)
    (result,) = main(tvm.nd.array(x.numpy()))
    np.testing.assert_allclose(result.numpy(), model(x).detach().numpy(), atol=1e-5)
