from playwright.sync_api import sync_playwright

SCRIPT = """async () => {
  const webllm = await import("/node_modules/@mlc-ai/web-llm/lib/index.js");
  const engine = await webllm.CreateMLCEngine("Hermes-2-Pro-Llama-3-8B-q4f16_1-MLC");
  const question = { role: "user", content: "What time is it?" };
  const tools = [{ type: "function", function: { name: "get_time" } }];
  const first = await engine.chat.completions.create({ messages: [question], tools });
  const calls = first.choices[0].message.tool_calls;
  const said = first.choices[0].message;
  const result = { role: "tool", content: "12:00", tool_call_id: calls[0].id };
  const reply = await engine.chat.completions.create({ messages: [question, said, result] });
  return reply.choices[0].finish_reason;
}"""
with sync_playwright() as playwright:
    page = playwright.chromium.launch(headless=False).new_page()
    page.goto("http://localhost:8000")
    assert page.evaluate(SCRIPT)
