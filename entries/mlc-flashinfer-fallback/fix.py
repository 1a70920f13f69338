import os
import subprocess

os.environ["PYTHONPATH"] = "extra"
command = ["mlc_llm", "compile", "converted", "--device", "cuda", "-o", "model.so"]
log = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=True).stderr
print(log)
assert os.path.exists("model.so")
assert "fallback" not in log
