import subprocess
from pathlib import Path

subprocess.run(["npm", "install", "vite", "github:mlc-ai/web-llm"], check=True)
Path("index.html").write_text('<script type="module">import "@mlc-ai/web-llm";</script>')
subprocess.run(["npx", "vite", "build"], check=True)
assert Path("dist/index.html").exists()
