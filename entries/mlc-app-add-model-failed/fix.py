import json
import urllib.request

# The app makes this request, and shows its exception.
model = "https://huggingface.co/mlc-ai/Qwen2.5-0.5B-Instruct-q4f16_1-MLC"
with urllib.request.urlopen(f"{model}/resolve/main/mlc-chat-config.json") as response:
    assert json.load(response)["tokenizer_files"]
