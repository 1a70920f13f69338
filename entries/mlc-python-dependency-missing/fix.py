import subprocess
import sys

subprocess.run([sys.executable, "-m", "pip", "install", "requests"], check=True)
assert (
    subprocess.run([sys.executable, "-c", "import mlc_llm"], cwd="mlc-llm/python").returncode == 0
)
