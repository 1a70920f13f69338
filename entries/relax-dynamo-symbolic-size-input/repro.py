import numpy as np
import torch
from tvm.relax.frontend.torch import relax_dynamo


def flatten(x):
    return x.relu().view(x.size(0), -1)


compiled = torch.compile(flatten, backend=relax_dynamo(), dynamic=True)
for batch in (2, 5):
    x = torch.randn(batch, 3, 4)
    np.testing.assert_allclose(compiled(x).numpy(), flatten(x).numpy())
