import json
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

for record in json.loads(Path("params/tensor-cache.json").read_text())["records"]:
    if Path("params", record["dataPath"]).stat().st_size != record["nbytes"]:
        shutil.copy(Path("server", record["dataPath"]), "params")

tvm.get_global_func("vm.builtin.tensor_cache.load")("params", tvm.cpu().dlpack_device_type(), 0)
loaded = tvm.get_global_func("vm.builtin.tensor_cache.get")("weight")
np.testing.assert_array_equal(loaded.numpy(), weight)
