import json
import os
import subprocess
from pathlib import Path

model, size = "Qwen2.5-0.5B-Instruct-q4f16_1-MLC", 1_000_000_000
entry = {"model": f"HF://mlc-ai/{model}", "model_id": model, "estimated_vram_bytes": size}
app = Path("mlc-llm/ios/MLCChat")
(app / "mlc-package-config.json").write_text(
    json.dumps({"device": "iphone", "model_list": [entry]})
)
os.environ["MLC_LLM_SOURCE_DIR"] = str(Path("mlc-llm").resolve())
subprocess.run(["mlc_llm", "package"], cwd=app, check=True)
assert input("Run the app on a phone with 4 GB, and open the chat. Did it load (y/n)? ") == "y"
