// For tests: the built page on both kinds of host, and a player who uses it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type Browser, launchChromium, PATIENCE, type Page, type Route } from "@ferz/ui/chromium";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { FERZ } from "../../cli/src/testing";

export const HOSTS = ["ferz play", "a static host"] as const;
export type Host = (typeof HOSTS)[number];

const SUB_PATH = "/some/folder";

export const SITE = join(FERZ, "../web");

export interface Visit {
  /** Fields of a saved game to start from, in version 1. */
  readonly game?: object;
  /** What local storage holds, in the place of that game. */
  readonly stored?: Record<string, string>;
  readonly hash?: string;
  /** The size of a touch screen. */
  readonly phone?: { readonly width: number; readonly height: number };
  /** Runs in the page before its own script. */
  readonly script?: () => void;
  /** Runs before the page is opened. */
  readonly prepare?: (page: Page, url: URL) => Promise<unknown>;
}

/** Starts both hosts for the tests around it. */
export function useHosts(): (host: Host) => string {
  const urls = new Map<Host, string>();
  const serve = sirv(SITE);
  const staticHost = createServer((request, response) => {
    request.url = request.url?.startsWith(SUB_PATH) ? request.url.slice(SUB_PATH.length) : "/missing";
    serve(request, response);
  });
  beforeAll(async () => {
    const play = spawn(process.execPath, [FERZ, "play", "--port", "0"]);
    urls.set("ferz play", /http\S+/.exec(await once(play.stdout, "data").then(String))?.[0] ?? "");
    await once(staticHost.listen(0, "127.0.0.1"), "listening");
    urls.set("a static host", `http://127.0.0.1:${(staticHost.address() as AddressInfo).port}${SUB_PATH}/`);
    return () => {
      play.kill();
      staticHost.close();
    };
  });
  return (host) => urls.get(host) ?? "";
}

/** Runs in the page. Playwright's `storageState` would open another page to do this. */
function storeOnce(items: Record<string, string>): void {
  if (!localStorage.isFilled) Object.assign(localStorage, items, { isFilled: true });
}

/** Starts Chromium too. Any uncaught error in a page fails its test. */
export function useSite(): (host: Host, visit?: Visit) => Promise<Page> {
  const urlOf = useHosts();
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (host, { game, stored, hash = "", phone, script, prepare } = {}) => {
    const url = urlOf(host);
    const saved = { version: 1, player: "white", difficulty: "easy", resigned: false, moves: [], ...game };
    const context = await browser.newContext({
      reducedMotion: "reduce",
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
      ...(phone && { viewport: phone, hasTouch: true, isMobile: true }),
    });
    const errors: Error[] = [];
    context.on("weberror", (event) => errors.push(event.error())).setDefaultTimeout(PATIENCE.timeout);
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await page.addInitScript(storeOnce, stored ?? { "ferz.game": JSON.stringify(saved) });
    if (script) await page.addInitScript(script);
    await prepare?.(page, new URL(url));
    await page.goto(url + hash);
    await page.locator(".board").waitFor();
    return page;
  };
}

/** For `prepare`, in a test that needs no engine: the network never comes, so nothing is searched. */
export const withoutEngine = (page: Page): Promise<unknown> => page.context().route("**/*.nnue", () => {});

/** The network comes only once `request` is let go on. `hold` is for `prepare`. */
export function heldNetwork(): { hold: (page: Page) => Promise<unknown>; request: Promise<Route> } {
  let onRequest: (route: Route) => void;
  const request = new Promise<Route>((resolve) => {
    onRequest = resolve;
  });
  return { hold: (page) => page.route("**/*.nnue", onRequest), request };
}

/** Another tab of the same browser. A duplicate starts with a copy of the tab's session storage. */
export async function openTab(page: Page, { isDuplicate = false } = {}): Promise<Page> {
  const context = page.context();
  const [tab] = isDuplicate
    ? await Promise.all([context.waitForEvent("page"), page.evaluate("void open(location.href)")])
    : [await context.newPage()];
  if (!isDuplicate) await tab.goto(page.url());
  await tab.locator(".board").waitFor();
  return tab;
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.locator(".board").waitFor();
}

const squareOf = (name: string): string => `[data-square=${name}]`;

/** Takes UCI text. */
export async function move(page: Page, uci: string, how: "click" | "drag" | "draw" = "click"): Promise<void> {
  const button = how === "draw" ? "right" : "left";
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
  await page.mouse.down({ button });
  if (how === "click") await page.mouse.up();
  await page.mouse.move(...centres[1]);
  if (how === "click") await page.mouse.down();
  await page.mouse.up({ button });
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

export async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

export const marked = (page: Page, mark: string): Promise<(string | undefined)[]> =>
  page.locator(`.square.${mark}`).evaluateAll((all) => all.map((each) => each.dataset.square).sort());

export const goTo = (page: Page, name: "Play" | "Analyse"): Promise<void> =>
  page.getByRole("link", { name }).click();

export interface NewGame {
  readonly side?: "White" | "Black";
  /** A place on the slider. */
  readonly level?: number;
  readonly minutes?: number;
}

/** `button` opens the New game dialog. */
export async function startGame(
  page: Page,
  { side, level, minutes }: NewGame = {},
  button = "New game",
): Promise<void> {
  await press(page, button);
  if (side) await press(page, side);
  if (level) await page.getByLabel("Difficulty").fill(String(level));
  if (minutes) {
    await page.getByLabel("Clock", { exact: true }).check();
    await page.getByLabel("Minutes each").fill(String(minutes));
  }
  await press(page, "Start");
}

export async function resign(page: Page): Promise<void> {
  await press(page, "Resign");
  await press(page, "Resign");
}

export async function showRecent(page: Page): Promise<void> {
  await press(page, "Recent games");
  await page.locator(".entries[aria-busy=false]").waitFor({ state: "attached" });
}

/** The rows of the open Recent dialog, without their dates. */
export const rowsOf = async (page: Page, list: "recent" | "bin" = "recent"): Promise<string[]> =>
  page
    .locator(`.${list} li > :first-child`)
    .evaluateAll((all) =>
      all.map(
        (row) => `${row.firstChild?.textContent}: ${row.lastChild?.textContent?.replace(/ · [^·]*$/, "")}`,
      ),
    );

export async function recentOf(page: Page): Promise<string[]> {
  await showRecent(page);
  const rows = await rowsOf(page);
  await press(page, "Close");
  return rows;
}

/** Opens the first of the recent games that has this text. */
export async function reopen(page: Page, hasText: string): Promise<void> {
  await showRecent(page);
  await page.locator(".recent li > :first-child", { hasText }).first().click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function openFile(page: Page, buffer: Buffer, name = "club.pgn"): Promise<void> {
  await press(page, "Open");
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export const chooseGame = async (page: Page, index: number): Promise<unknown> =>
  page.getByLabel("Game", { exact: true }).selectOption({ index });

export async function paste(page: Page, text: string): Promise<void> {
  await press(page, "Open");
  await page.getByLabel("FEN or PGN").fill(text);
  await press(page, "Open");
}

export async function review(page: Page): Promise<void> {
  await press(page, "Review");
  await page.getByRole("button", { name: "Stop" }).waitFor({ state: "detached" });
}

export async function exported(page: Page, button = "Export"): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

/** An export's moves, on one line. */
export const movetextOf = async (page: Page): Promise<string> =>
  (await exported(page))
    .replace(/^\[\w.*$/gm, "")
    .replace(/\s+/g, " ")
    .trim();
