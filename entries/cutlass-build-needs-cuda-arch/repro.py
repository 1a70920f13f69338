import subprocess
from pathlib import Path

options = ["-DUSE_CUDA=ON", "-DUSE_CUTLASS=ON"]
subprocess.run(["cmake", "-S", "tvm", "-B", "build", *options], check=True)
subprocess.run(["cmake", "--build", "build"], check=True)
assert list(Path("build").rglob("libtvm_runtime.so"))
