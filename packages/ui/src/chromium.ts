// A real browser for tests and benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

export type { Browser, BrowserContext, Page, Route } from "playwright-core";

// The headless shell opens a page in half the time.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const FOLDERS = (process.env.PATH ?? "").split(delimiter);

const executablePath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

/** Browser tests are skipped where there is no browser, except in CI, where that is a failure. */
export const skipBrowserTests = executablePath === undefined && process.env.CI !== "true";

export function launchChromium(): Promise<Browser> {
  if (!executablePath) throw new Error("Chromium is not on PATH, and CHROMIUM does not name it");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** For `expect.poll`. It guards against hangs, and is long enough for a machine under load. */
export const PATIENCE = { timeout: 60_000, interval: 25 };
