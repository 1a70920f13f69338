from mlc_llm import MLCEngine


def main():
    engine = MLCEngine("HF://mlc-ai/Llama-3.2-1B-Instruct-q4f16_1-MLC")
    reply = engine.chat.completions.create(messages=[{"role": "user", "content": "Hello"}])
    engine.terminate()
    assert reply.choices[0].message.content


main()
