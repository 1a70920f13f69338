import urllib.request

# The app makes such a request for each file, and does not catch its exception.
model = "https://huggingface.co/mlc-ai/Qwen2.5-0.5B-Instruct-q4f16_1-MLC/resolve/main"
with urllib.request.urlopen(f"{model}/params_shard_0.bin") as response:
    assert response.read(16)
