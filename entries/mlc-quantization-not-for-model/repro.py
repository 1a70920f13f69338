import subprocess
from pathlib import Path

options = ["--quantization", "q4f16_autoawq", "-o", "converted"]
subprocess.run(["mlc_llm", "convert_weight", "qwen2", *options], check=True)
assert Path("converted/params_shard_0.bin").exists()
