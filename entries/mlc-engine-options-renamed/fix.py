from mlc_llm import MLCEngine

engine = MLCEngine("converted", model_lib="model.so")
reply = engine.chat.completions.create(messages=[{"role": "user", "content": "Hello"}])
engine.terminate()
assert reply.choices[0].message.content
