import subprocess

command = "mlc_chat_cli --model converted"
result = subprocess.run(["bash", "-c", command], input=b"/exit\n")
assert result.returncode == 0
