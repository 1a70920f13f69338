import subprocess
from pathlib import Path

subprocess.run(["npm", "install", "esbuild", "@mlc-ai/web-llm@0.2.83"], check=True)
Path("app.js").write_text('import * as webllm from "@mlc-ai/web-llm"; console.log(webllm);')
subprocess.run(["npx", "esbuild", "app.js", "--bundle", "--outfile=out.js"], check=True)
assert "CreateMLCEngine" in Path("out.js").read_text()
