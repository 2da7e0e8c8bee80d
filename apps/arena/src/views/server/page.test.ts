import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unwrap } from "@ferz/types";
import { launchChromium, PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FERZ, scratchDirectory } from "../../../../cli/src/testing";
import { RECENT_GAMES } from "../model/view";
import { writeReport } from "./report";
import { startWatch } from "./server";
import { AWKWARD_NAME, MATCH, ScriptedMatch } from "./testing";

const AFTER_E5 = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
const MATED = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";

describe.skipIf(skipBrowserTests)("in Chromium", () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function open(url, ...laterRequests) {
    const page = await browser.newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url())).setDefaultTimeout(PATIENCE.timeout);
    onTestFinished(async () => {
      const errors = await page.pageErrors();
      await page.close();
      expect(errors).toEqual([]);
      expect(requests).toEqual([url, ...laterRequests]);
    });
    await page.goto(url);
    return page;
  }
  const fensOf = (page) => page.locator(".board").evaluateAll((all) => all.map((each) => each.dataset.fen));
  const statusOf = (page) => expect.poll(() => page.getByRole("status").innerText(), PATIENCE);

  test("the live view catches up, runs the clocks and finds its way back", async () => {
    const watch = unwrap(await startWatch(0));
    const match = new ScriptedMatch();
    const events = [match.start(), ...match.game(0), ...match.game(1, 1).slice(0, 3)];
    for (const event of events) watch.notify(event);
    const page = await open(watch.url);
    await expect.poll(() => fensOf(page), PATIENCE).toEqual([MATED, AFTER_E5]);
    expect(await page.locator("h1").innerText()).toBe(`${AWKWARD_NAME} vs Other`);
    expect(await page.locator(".live-board .player").first().innerText()).toMatch(/#-1 · depth 9\s+0:57\.0/);
    const graph = page.getByRole("img", { name: /^Evaluations/ }).first();
    expect(await graph.locator("text").allTextContents()).toEqual(expect.arrayContaining(["-10", "10"]));
    const clock = await page.locator(".clock.running").innerText();
    await expect.poll(() => page.locator(".clock.running").innerText(), PATIENCE).not.toBe(clock);

    await watch.close();
    await statusOf(page).toBe("Reconnecting");
    const resumed = unwrap(await startWatch(Number(new URL(watch.url).port)));
    onTestFinished(resumed.close);
    for (const event of [...events, ...match.game(2)]) resumed.notify(event);
    await statusOf(page).toBe("Live");
    expect(await page.locator(".progress").innerText()).toBe("3 of at most 200 games");
    expect(await page.getByRole("img", { name: /^(Elo and|Log-likelihood)/ }).count()).toBe(2);
  });

  test("a report needs no other file, keeps names as text and replays any game", async () => {
    const match = new ScriptedMatch();
    const finished = Array.from({ length: 120 }, (_, index) => match.game(index).at(-1));
    const file = join(scratchDirectory(), "report.html");
    const saved = { match: MATCH, games: () => finished };
    await writeReport(file, saved, { standings: match.tally.standings(), complete: true });

    const page = await open(pathToFileURL(file).href);
    await expect.poll(() => page.title(), PATIENCE).toBe(`${AWKWARD_NAME} vs Other · Ferz arena`);
    expect(await page.locator(".verdict").innerText()).toBe(match.tally.standings().verdict);
    expect(await page.locator("body").innerText()).not.toContain('"standings"');
    await page.getByLabel("Page", { exact: true }).selectOption({ index: 2 });
    await page.getByLabel("Replay game 120").click();
    await page.getByLabel("Next move").click();
    expect(await fensOf(page)).toEqual([AFTER_E5]);
    await page.keyboard.press("End");
    expect(await fensOf(page)).toEqual([MATED]);

    const listed = () => expect.poll(() => page.getByLabel(/^Replay game/).count(), PATIENCE);
    await page.getByLabel("Result", { exact: true }).selectOption("Drawn");
    await listed().toBe(40);
    await page.getByLabel("Engine", { exact: true }).selectOption("Other");
    await page.getByLabel("Result", { exact: true }).selectOption("It won");
    await page.getByLabel("Number or opening").fill("7");
    await listed().toBe(1);
    await page.getByLabel("Number or opening").fill("8");
    await listed().toBe(0);
    await page.getByLabel("Number or opening").fill("1.F3");
    await listed().toBe(40);
    await page.getByLabel("Ending", { exact: true }).selectOption("Any fault");
    await listed().toBe(0);
  });

  test("a sweep has its lower bound drawn, an early game replays, and nothing scrolls sideways on a phone", async () => {
    const watch = unwrap(await startWatch(0));
    onTestFinished(watch.close);
    const match = new ScriptedMatch();
    const engines = MATCH.engines.map((engine, at) => ({ ...engine, name: `${"W".repeat(39)}${at}` }));
    watch.notify({ ...match.start(), match: { ...MATCH, engines } });
    for (let index = 0; index < RECENT_GAMES + 2; index++)
      for (const event of match.game(index, 0, index % 2 === 0 ? "1-0" : "0-1")) watch.notify(event);

    const page = await open(watch.url, `${watch.url}games/0`);
    await page.setViewportSize({ width: 360, height: 700 });
    await page.getByText("no upper bound yet").waitFor();
    expect(await page.locator(".line.bound").getAttribute("d")).toMatch(/L/);
    expect(await page.locator("body").innerText()).toContain("over 99.9%");
    await page.getByLabel("Number or opening").fill("1");
    await page.getByLabel("Replay game 1", { exact: true }).click();
    await page.getByLabel("Last position").waitFor();
    const overflowing = (all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className);
    expect(await page.locator("html, .card, .table").evaluateAll(overflowing)).toEqual([]);
  });

  test("a real match can be watched, and leaves a report when it is interrupted", async () => {
    const out = join(scratchDirectory(), "match");
    const flags = "--engine ferz --engine ferz --nodes 200 --games 10000 --concurrency 1 --chess960 --watch";
    const arena = spawn(process.execPath, [FERZ, "arena", ...flags.split(" "), "--out", out]);
    onTestFinished(() => void arena.kill());
    const page = await open(/http\S+/.exec(await once(arena.stderr, "data"))[0]);
    await page.getByLabel("Replay game", { exact: false }).first().waitFor();
    arena.kill("SIGINT");
    await once(arena, "exit");
    await statusOf(page).toBe("Interrupted");

    const report = await open(pathToFileURL(join(out, "report.html")).href);
    expect(await report.locator("header").innerText()).toBe(await page.locator("header").innerText());
    await report.getByLabel("Replay game 1", { exact: true }).click();
    await report.getByLabel("Last position").click();
    expect(await report.locator(".replay .line").first().getAttribute("d")).toMatch(/L/);
  });
});
