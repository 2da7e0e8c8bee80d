// A real browser for tests and benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, firefox } from "playwright-core";

export type { Browser, BrowserContext, Page } from "playwright-core";

// The headless shell opens a page in half the time.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const FOLDERS = (process.env.PATH ?? "").split(delimiter);

const onPath = (names: readonly string[]): string | undefined =>
  names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

const executablePath = process.env.CHROMIUM ?? onPath(NAMES);

/** Browser tests are skipped where there is no browser, except in CI, where that is a failure. */
export const skipBrowserTests = executablePath === undefined && process.env.CI !== "true";

export function launchChromium(): Promise<Browser> {
  if (!executablePath) throw new Error("Chromium is not on PATH, and CHROMIUM does not name it");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** That channel is Firefox as Mozilla makes it, driven by WebDriver BiDi. */
export const launchFirefox = (): Promise<Browser> =>
  firefox.launch({ channel: "moz-firefox", executablePath: onPath(["firefox-esr", "firefox"]) });

/** For `expect.poll`. It guards against hangs, and is long enough for a machine under load. */
export const PATIENCE = { timeout: 60_000, interval: 25 };
