import subprocess
from pathlib import Path

limit = ["systemd-run", "--user", "--scope", "-p", "MemorySwapMax=0", "-p", "MemoryMax=2G"]
convert = ["mlc_llm", "convert_weight", "model", "--quantization", "q4f16_1", "-o", "converted"]
subprocess.run(["bash", "-xc", " ".join([*limit, *convert]) + " || exit"], check=True)
assert Path("converted/params_shard_0.bin").exists()
