import os
import subprocess
from pathlib import Path

app = Path("mlc-llm/android/MLCChat")
os.environ["MLC_LLM_SOURCE_DIR"] = str(Path("mlc-llm").resolve())
os.environ["MLC_JIT_POLICY"] = "REDO"
subprocess.run(["mlc_llm", "package"], cwd=app, check=True)
assert input("Run the app and send a message. Did it answer (y/n)? ") == "y"
