import subprocess
from pathlib import Path

options = ["-DUSE_CUDA=ON", "-DUSE_FLASHINFER=ON", "-DFLASHINFER_CUDA_ARCHITECTURES=80"]
compiler = "-DCMAKE_CUDA_COMPILER=/usr/local/cuda-12.2/bin/nvcc"
subprocess.run(["cmake", "-S", "mlc-llm", "-B", "build", compiler, *options], check=True)
subprocess.run(["cmake", "--build", "build"], check=True)
assert Path("build/libmlc_llm.so").exists()
