// For tests: the built page on both kinds of host, and a player who uses it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type Browser, launchChromium, PATIENCE, type Page } from "@ferz/ui/chromium";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { FERZ } from "../../cli/src/testing";

export const HOSTS = ["ferz play", "a static host"] as const;
export type Host = (typeof HOSTS)[number];

const SUB_PATH = "/some/folder";

export interface Visit {
  /** Fields of the saved game to start from. */
  readonly game?: object;
  readonly hash?: string;
  readonly phone?: boolean;
  /** Runs in the page before its own script. */
  readonly script?: () => void;
}

/** Starts a browser and both hosts for the tests around it. Any uncaught error in a page fails its test. */
export function useSite(): (host: Host, visit?: Visit) => Promise<Page> {
  const urls = new Map<Host, string>();
  const serve = sirv(join(FERZ, "../web"));
  const staticHost = createServer((request, response) => {
    request.url = request.url?.startsWith(SUB_PATH) ? request.url.slice(SUB_PATH.length) : "/missing";
    serve(request, response);
  });
  let browser: Browser;

  beforeAll(async () => {
    const play = spawn(process.execPath, [FERZ, "play", "--port", "0"]);
    urls.set("ferz play", /http\S+/.exec(await once(play.stdout, "data").then(String))?.[0] ?? "");
    await once(staticHost.listen(0, "127.0.0.1"), "listening");
    urls.set("a static host", `http://127.0.0.1:${(staticHost.address() as AddressInfo).port}${SUB_PATH}/`);
    return () => void play.kill();
  });
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    staticHost.close();
  });

  return async (host, { game, hash = "", phone = false, script } = {}) => {
    const url = urls.get(host) ?? "";
    const saved = { version: 1, player: "white", difficulty: "easy", resigned: false, moves: [], ...game };
    const localStorage = [{ name: "ferz.game", value: JSON.stringify(saved) }];
    const page = await browser.newPage({
      storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
      reducedMotion: "reduce",
      ...(phone && { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }),
    });
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error)).setDefaultTimeout(PATIENCE.timeout);
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    if (script) await page.addInitScript(script);
    await page.goto(url + hash);
    return page;
  };
}

const squareOf = (name: string): string => `[data-square=${name}]`;

/** Takes UCI text. */
export async function move(page: Page, uci: string, how: "click" | "drag" = "click"): Promise<void> {
  const [from, to] = [squareOf(uci.slice(0, 2)), squareOf(uci.slice(2, 4))];
  const centres = await page.evaluate(
    (squares) =>
      squares.map((square) => {
        const { x, y, width } = (document.querySelector(square) as Element).getBoundingClientRect();
        return [x + width / 2, y + width / 2] as const;
      }),
    [from, to],
  );
  await page.mouse.move(...centres[0]);
  await page.mouse.down();
  if (how === "click") await page.mouse.up();
  await page.mouse.move(...centres[1]);
  if (how === "click") await page.mouse.down();
  await page.mouse.up();
  if (uci[4]) await page.keyboard.press(uci[4]);
}

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).last().click();

export const movesOf = (page: Page): Promise<string[]> =>
  page.locator(".move-list button > span").allTextContents();
export const statusOf = (page: Page): Promise<string> => page.getByRole("status").innerText();
export const fenOf = (page: Page): Promise<string | null> => page.locator(".board").getAttribute("data-fen");

export const untilPlies = (page: Page, plies: number): Promise<void> =>
  expect.poll(() => movesOf(page), PATIENCE).toHaveLength(plies);
