import subprocess
from pathlib import Path

options = ["--quantization", "q4f16_1", "--conv-template", "glm", "-o", "converted"]
subprocess.run(["mlc_llm", "gen_config", "model", *options], check=True)
assert Path("converted/tokenizer.json").exists()
