import subprocess

from mlc_llm import MLCEngine

subprocess.run(["git", "lfs", "pull"], cwd="model", check=True)
engine = MLCEngine("model")
reply = engine.chat.completions.create(messages=[{"role": "user", "content": "Hello"}])
engine.terminate()
assert reply.choices[0].message.content
