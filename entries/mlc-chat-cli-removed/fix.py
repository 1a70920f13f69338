import subprocess

command = "mlc_llm chat converted"
result = subprocess.run(["bash", "-c", command], input=b"/exit\n")
assert result.returncode == 0
