import torch
import tvm_ffi

assert tuple(tvm_ffi.from_dlpack(torch.ones(4)).shape) == (4,)
