from playwright.sync_api import sync_playwright

SCRIPT = """async () => {
  const webllm = await import("/node_modules/@mlc-ai/web-llm/lib/index.js");
  const engine = new webllm.MLCEngine();
  const config = structuredClone(webllm.prebuiltAppConfig);
  const record = config.model_list.find((model) => model.model_id.startsWith("snowflake"));
  delete record.model_type;
  engine.setAppConfig(config);
  await engine.reload(record.model_id);
  return true;
}"""
with sync_playwright() as playwright:
    page = playwright.chromium.launch(headless=False).new_page()
    page.goto("http://localhost:8000")
    assert page.evaluate(SCRIPT)
