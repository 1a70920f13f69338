import shutil

from mlc_llm import MLCEngine

shutil.copy("original/tokenizer.json", "converted")
engine = MLCEngine("converted")
reply = engine.chat.completions.create(messages=[{"role": "user", "content": "Hello"}])
engine.terminate()
assert reply.choices[0].message.content
