from playwright.sync_api import sync_playwright

SCRIPT = """async () => {
  const webllm = await import("/node_modules/@mlc-ai/web-llm/lib/index.js");
  const engine = await webllm.CreateMLCEngine("Phi-3.5-vision-instruct-q4f16_1-MLC");
  const image_url = { url: "photo.png" };
  const content = [{ type: "text", text: "What is this?" }, { type: "image_url", image_url }];
  const reply = await engine.chat.completions.create({ messages: [{ role: "user", content }] });
  return reply.choices[0].finish_reason;
}"""
with sync_playwright() as playwright:
    page = playwright.chromium.launch(headless=False).new_page()
    page.goto("http://localhost:8000")
    assert page.evaluate(SCRIPT)
