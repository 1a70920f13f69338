import subprocess
from pathlib import Path

Path("model/tokenizer.json").write_bytes(Path("tokenizer.json").read_bytes())
options = ["--quantization", "q4f16_1", "--conv-template", "glm", "-o", "converted"]
subprocess.run(["mlc_llm", "gen_config", "model", *options], check=True)
assert Path("converted/tokenizer.json").exists()
