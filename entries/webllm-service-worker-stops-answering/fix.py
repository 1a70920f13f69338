from pathlib import Path
from subprocess import run

from playwright.sync_api import sync_playwright

Path("worker.js").write_text("""
import { ServiceWorkerMLCEngineHandler } from "@mlc-ai/web-llm";
new ServiceWorkerMLCEngineHandler();
""")
run(["npx", "esbuild", "worker.js", "--bundle", "--outfile=sw.js"], check=True)
SCRIPT = """async () => {
  const webllm = await import("/node_modules/@mlc-ai/web-llm/lib/index.js");
  await navigator.serviceWorker?.register("/sw.js");
  const loaded = webllm.CreateServiceWorkerMLCEngine("SmolLM2-135M-Instruct-q0f32-MLC");
  const late = new Promise((resolve) => setTimeout(resolve, 300000, false));
  return Promise.race([loaded.then(() => true), late]);
}"""
with sync_playwright() as playwright:
    page = playwright.chromium.launch(headless=False).new_page()
    page.goto("http://localhost:8000")
    assert page.evaluate(SCRIPT)
    browser = page.context.new_cdp_session(page)
    browser.send("ServiceWorker.enable")
    browser.send("ServiceWorker.stopAllWorkers")
    page.reload()
    assert page.evaluate(SCRIPT)
