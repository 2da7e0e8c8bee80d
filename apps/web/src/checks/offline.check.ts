import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium, PATIENCE } from "@ferz/ui/chromium";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { goTo, move, openFile, press, SITE, untilPlies } from "../testing";

const LATIN_1 = Buffer.from('[White "Müller"]\n\n1. e4 e5 *', "latin1");

test("apart from the two networks and the opening names, what a visit downloads is under 250 KB gzipped", () => {
  const cached = readFileSync(join(SITE, "service-worker.js"), "utf8");
  const files = readdirSync(SITE)
    .filter((name) => name === "service-worker.js" || cached.includes(`url:"${name}"`))
    .filter((name) => !/^(network|human|opening-names)-/.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  console.log(`The page is ${Math.round(bytes / 1000)} KB gzipped.`);
  expect(files).toContain("ferz.js");
  expect(bytes).toBeLessThan(250_000);
});

test("after one visit the page works with its host gone, and a new version replaces it", async () => {
  const site = mkdtempSync(join(tmpdir(), "ferz-site-"));
  cpSync(SITE, site, { recursive: true });
  const serve = sirv(site, { dev: true });
  let isUp = true;
  const host = createServer((request, response) => {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    if (isUp) serve(request, response);
    else request.socket.destroy();
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${host.address().port}/`;
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    host.close();
    rmSync(site, { recursive: true });
  });
  const context = await browser.newContext();
  context.setDefaultTimeout(PATIENCE.timeout);

  const visit = await context.newPage();
  await visit.goto(url);
  await visit.waitForFunction(() => navigator.serviceWorker.controller);
  const manifest = await (await context.newCDPSession(visit)).send("Page.getAppManifest");
  expect([manifest.errors, JSON.parse(manifest.data).display]).toEqual([[], "standalone"]);
  await goTo(visit, "Analyse");
  await openFile(visit, LATIN_1);
  await visit.close();

  isUp = false;
  const page = await context.newPage();
  await page.goto(url);
  await page.locator(".board").waitFor();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await move(page, "e2e4");
  await untilPlies(page, 2);
  await press(page, "Analyse");
  await page.locator(".opening").waitFor();
  await openFile(page, LATIN_1);
  await page.getByText("Müller").waitFor();

  // A build changes a file, and its revision in the service worker.
  appendFileSync(join(site, "ferz.js"), "\ndocument.title = 'Newer';");
  const worker = join(site, "service-worker.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/("ferz\.js",revision:")\w+/, "$1newer"));
  isUp = true;
  await page.reload();
  await press(page, "Reload");
  await expect.poll(() => page.title().catch(String), PATIENCE).toBe("Newer");
  await untilPlies(page, 2);
  const cached = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => url).filter((url) => url.includes("ferz.js"));
  });
  expect(cached).toEqual([expect.stringMatching(/newer$/)]);
});
