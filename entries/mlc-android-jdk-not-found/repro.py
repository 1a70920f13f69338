import os
import subprocess
from pathlib import Path

os.environ["MLC_LLM_SOURCE_DIR"] = str(Path("mlc-llm").resolve())
os.environ.pop("JAVA_HOME", None)
app = Path("mlc-llm/android/MLCChat")
subprocess.run(["mlc_llm", "package"], cwd=app, check=True)
assert (app / "dist/lib/mlc4j/output/tvm4j_core.jar").exists()
