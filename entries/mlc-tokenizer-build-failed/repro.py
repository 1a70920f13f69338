import os
import subprocess
from pathlib import Path

os.environ["RUSTUP_TOOLCHAIN"] = "1.56.0"
subprocess.run(["cmake", "-S", "mlc-llm", "-B", "build"], check=True)
subprocess.run(["cmake", "--build", "build"], check=True)
assert list(Path("build").glob("libmlc_llm.*"))
