import os
import subprocess
import sys

options = ["-DUSE_CUDA=ON", "-DUSE_THRUST=ON", "-DCMAKE_CUDA_ARCHITECTURES=80"]
subprocess.run(["cmake", "-S", "tvm", "-B", "tvm/build", *options], check=True)
subprocess.run(["cmake", "--build", "tvm/build"], check=True)

SCAN = """
import numpy as np
import tvm

values = tvm.runtime.tensor(np.ones(4, "int32"), tvm.cuda(0))
sums = tvm.runtime.empty((4,), "int32", tvm.cuda(0))
tvm.get_global_func("tvm.contrib.thrust.sum_scan")(values, sums, False)
print(sums.numpy().tolist())
"""
environment = {**os.environ, "PYTHONPATH": "tvm/python"}
output = subprocess.check_output([sys.executable, "-c", SCAN], env=environment, text=True)
assert output.strip() == "[1, 2, 3, 4]"
