import shutil
from pathlib import Path

import numpy as np
import tvm
from tvm.contrib import tvmjs

weight = np.arange(1024, dtype="float32")
tvmjs.dump_tensor_cache({"weight": weight}, "server", encode_format="raw")

# Stands for a download that was cut off in the first shard.
shutil.copytree("server", "params")
shard = Path("params/params_shard_0.bin")
shard.write_bytes(shard.read_bytes()[:1000])

tvm.get_global_func("vm.builtin.tensor_cache.load")("params", tvm.cpu().dlpack_device_type(), 0)
loaded = tvm.get_global_func("vm.builtin.tensor_cache.get")("weight")
np.testing.assert_array_equal(loaded.numpy(), weight)
