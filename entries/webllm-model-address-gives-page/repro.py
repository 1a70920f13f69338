from playwright.sync_api import sync_playwright

SCRIPT = """async () => {
  const webllm = await import("/node_modules/@mlc-ai/web-llm/lib/index.js");
  const record = { model_id: "mine", model: "http://localhost:8000/models/mine" };
  record.model_lib = "http://localhost:8000/mine/model.wasm";
  const engine = await webllm.CreateMLCEngine("mine", { appConfig: { model_list: [record] } });
  const messages = [{ role: "user", content: "Hello" }];
  const reply = await engine.chat.completions.create({ messages });
  return reply.choices[0].finish_reason;
}"""
with sync_playwright() as playwright:
    page = playwright.chromium.launch(headless=False).new_page()
    page.goto("http://localhost:8000")
    assert page.evaluate(SCRIPT)
