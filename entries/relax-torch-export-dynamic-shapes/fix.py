import numpy as np
import torch
import tvm
from tvm import relax
from tvm.relax.frontend.torch import from_fx

model = torch.nn.Sequential(torch.nn.Linear(4, 3), torch.nn.ReLU())
shapes = [([tvm.tir.Var("batch", "int64"), 4], "float32")]
mod = from_fx(torch.fx.symbolic_trace(model), shapes)

main = relax.VirtualMachine(relax.build(mod, "llvm"), tvm.cpu())["main"]
for batch in (2, 5):
    x = torch.randn(batch, 4)
    result = main(tvm.nd.array(x.numpy()))
    np.testing.assert_allclose(result.numpy(), model(x).detach().numpy(), atol=1e-5)
