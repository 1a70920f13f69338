from mlc_llm import MLCEngine
from mlc_llm.serve import EngineConfig

config = EngineConfig(speculative_mode="small_draft", additional_models=["small"])
engine = MLCEngine("large", mode="server", engine_config=config)
reply = engine.chat.completions.create(messages=[{"role": "user", "content": "Hello"}])
engine.terminate()
assert reply.choices[0].message.content
