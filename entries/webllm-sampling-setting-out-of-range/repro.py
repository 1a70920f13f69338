from playwright.sync_api import sync_playwright

SCRIPT = """async () => {
  const webllm = await import("/node_modules/@mlc-ai/web-llm/lib/index.js");
  const engine = await webllm.CreateMLCEngine("Llama-3.2-1B-Instruct-q4f32_1-MLC");
  const messages = [{ role: "user", content: "Hello" }];
  const reply = await engine.chat.completions.create({ messages, top_p: 0 });
  return reply.choices[0].finish_reason;
}"""
with sync_playwright() as playwright:
    page = playwright.chromium.launch(headless=False).new_page()
    page.goto("http://localhost:8000")
    assert page.evaluate(SCRIPT)
