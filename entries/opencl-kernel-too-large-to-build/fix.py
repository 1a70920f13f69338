import os
import subprocess
from pathlib import Path

app = Path("mlc-llm/android/MLCChat")
os.environ["MLC_LLM_SOURCE_DIR"] = str(Path("mlc-llm").resolve())
os.environ["MLC_JIT_POLICY"] = "REDO"
rule = next(Path("mlc-llm/3rdparty/tvm/python").rglob("dlight/gpu/matmul.py"))
rule.write_text(rule.read_text().replace("unroll=16", "unroll=8"))
subprocess.run(["mlc_llm", "package"], cwd=app, check=True)
assert input("Run the app and send a message. Did it answer (y/n)? ") == "y"
