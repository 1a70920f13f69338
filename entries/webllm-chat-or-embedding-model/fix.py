from playwright.sync_api import sync_playwright

SCRIPT = """async () => {
  const webllm = await import("/node_modules/@mlc-ai/web-llm/lib/index.js");
  const engine = await webllm.CreateMLCEngine("snowflake-arctic-embed-m-q0f32-MLC-b4");
  const reply = await engine.embeddings.create({ input: "Hello" });
  return reply.data[0].embedding.length;
}"""
with sync_playwright() as playwright:
    page = playwright.chromium.launch(headless=False).new_page()
    page.goto("http://localhost:8000")
    assert page.evaluate(SCRIPT)
