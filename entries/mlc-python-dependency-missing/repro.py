import subprocess
import sys

assert (
    subprocess.run([sys.executable, "-c", "import mlc_llm"], cwd="mlc-llm/python").returncode == 0
)
