import numpy as np
import torch
from tvm.relax.frontend.torch import relax_dynamo


def cool(logits, temperature):
    return logits / temperature


logits, temperature = torch.arange(4.0), torch.tensor([0.5])
result = torch.compile(cool, backend=relax_dynamo())(logits, temperature)
np.testing.assert_allclose(result.numpy(), [0, 2, 4, 6])
