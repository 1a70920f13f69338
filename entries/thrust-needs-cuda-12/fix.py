import subprocess
from pathlib import Path

compiler = "-DCMAKE_CUDA_COMPILER=/usr/local/cuda-12.2/bin/nvcc"
options = ["-DUSE_CUDA=/usr/local/cuda-12.2", "-DUSE_THRUST=ON", compiler]
subprocess.run(["cmake", "-S", "tvm", "-B", "build", *options], check=True)
subprocess.run(["cmake", "--build", "build"], check=True)
assert list(Path("build").rglob("libtvm_runtime.so"))
