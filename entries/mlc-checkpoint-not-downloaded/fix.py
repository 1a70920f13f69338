import subprocess
from pathlib import Path

subprocess.run(["git", "lfs", "pull"], cwd="model", check=True)
options = ["--quantization", "q4f16_1", "-o", "converted"]
subprocess.run(["mlc_llm", "convert_weight", "model", *options], check=True)
assert Path("converted/params_shard_0.bin").exists()
