import os
import subprocess
from pathlib import Path

app = Path("mlc-llm/android/MLCChat")
os.environ["MLC_LLM_SOURCE_DIR"] = str(Path("mlc-llm").resolve())
os.environ["JAVA_HOME"] = str(Path("jdk21").resolve())
subprocess.run(["mlc_llm", "package"], cwd=app, check=True)
os.environ["JAVA_HOME"] = "/opt/android-studio/jbr"
subprocess.run(["./gradlew", "assembleDebug"], cwd=app, check=True)
assert (app / "app/build/outputs/apk/debug/app-debug.apk").exists()
