// Firefox and WebKit as Debian ships them, behind the little that the checks ask of a browser.
// Playwright needs builds of its own, so Puppeteer drives Firefox and plain WebDriver drives WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { PATIENCE } from "@ferz/ui/chromium";
import { launch } from "puppeteer-core";
import { vi } from "vitest";

export interface Tab {
  readonly version: string;
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<void>;
  close(): Promise<void>;
}

export async function openFirefox(): Promise<Tab> {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    timeout: PATIENCE.timeout,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.locator(selector).click(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Needs a display. */
export async function openWebKit(): Promise<Tab> {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => send("GET", "/status"), PATIENCE);
  const { sessionId, capabilities } = await send<{
    sessionId: string;
    capabilities: { browserVersion: string };
  }>("POST", "/session", { capabilities: { alwaysMatch: { timeouts: { implicit: PATIENCE.timeout } } } });
  const session = `/session/${sessionId}`;
  await send("POST", `${session}/window/rect`, { width: 1200, height: 800 });
  return {
    version: capabilities.browserVersion,
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const element = await send<object>("POST", `${session}/element`, {
        using: "css selector",
        value: selector,
      });
      await send("POST", `${session}/element/${Object.values(element)[0]}/click`, {});
    },
    close: () => send<void>("DELETE", session).finally(() => driver.kill()),
  };
}
