import os
import subprocess
from pathlib import Path

os.environ["MLC_LLM_SOURCE_DIR"] = str(Path("mlc-llm").resolve())
os.environ["JAVA_HOME"] = "/opt/android-studio/jbr"
app = Path("mlc-llm/android/MLCChat")
subprocess.run(["mlc_llm", "package"], cwd=app, check=True)
assert (app / "dist/lib/mlc4j/output/tvm4j_core.jar").exists()
