// The pages, fed with scripted events.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchDirectory } from "@ferz/command/testing";
import { unwrap } from "@ferz/types";
import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, onTestFinished, test } from "vitest";
import { pairingsOf } from "../../record/schedule";
import { Tally } from "../../stats/tally";
import { RECENT_GAMES } from "../model/view";
import { writeReport } from "./report";
import { startWatch } from "./server";
import { AWKWARD_NAME, MATCH, ScriptedMatch } from "./testing";
import { expectReadableCharts, legendOf, PHONE, statusOf, useBrowser } from "./testing-browser";

const AFTER_E5 = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
const MATED = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";

describe.skipIf(skipBrowserTests)("in Chromium", () => {
  const open = useBrowser();

  /** A page on a live view that has had these events. */
  async function watching(events) {
    const watch = unwrap(await startWatch(0));
    onTestFinished(watch.close);
    for (const event of events) watch.notify(event);
    return { watch, page: await open(watch.url) };
  }

  const fensOf = (page) => page.locator(".board").evaluateAll((all) => all.map((each) => each.dataset.fen));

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
    expect(await page.getByRole("img", { name: /^(Elo against|Log-likelihood)/ }).count()).toBe(2);
  });

  test("a report needs no other file, keeps names as text and replays any game", async () => {
    const match = new ScriptedMatch();
    const finished = Array.from({ length: 120 }, (_, index) => match.game(index).at(-1));
    const file = join(scratchDirectory(), "report.html");
    const saved = { match: MATCH, games: () => finished };
    await writeReport(file, saved, { standings: match.tally.standings(), complete: true, run: {} });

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

  test("a sweep's bound is drawn and explained, also once it is broken, and a phone shows it all", async () => {
    const match = new ScriptedMatch();
    const engines = MATCH.engines.map((engine, at) => ({ ...engine, name: `${"W".repeat(39)}${at}` }));
    const start = { ...match.start(), match: { ...MATCH, engines } };
    const wins = Array.from({ length: RECENT_GAMES + 2 }, (_, at) =>
      match.game(at, 0, at % 2 ? "0-1" : "1-0"),
    );
    const { watch, page } = await watching([start, ...wins.flat()]);
    await page.setViewportSize(PHONE);
    await page.getByText("no upper bound yet").waitFor();
    expect(await page.locator(".chart .line.bound").getAttribute("d")).toMatch(/L/);
    expect(await page.locator("body").innerText()).toContain("over 99.9%");

    for (const index of [0, 1]) for (const event of match.game(wins.length + index)) watch.notify(event);
    await page.getByText(/At first it won every pair.*dashed line is the lower bound/).waitFor();
    expect(await legendOf(page, /^Elo/)).toEqual(["Estimate", "95% interval", "95% lower bound", "Level"]);

    // The page no longer holds the first game, and asks for it.
    await page.getByLabel("Number or opening").fill("1");
    for (const screen of [PHONE, { width: 640, height: 320 }]) {
      await page.setViewportSize(screen);
      await page.getByLabel("Replay game 1", { exact: true }).click();
      const hiddenPixels = ({ y, height }) => Math.max(0, -y, y + height - screen.height);
      await expect
        .poll(() => page.locator(".replay .board").boundingBox().then(hiddenPixels), PATIENCE)
        .toBeLessThan(1);
      await expectReadableCharts(page);
      await page.getByLabel("Close replay").click();
    }
  });

  test("a tune's long figures are not cut off, and a fault leaves no values to paste", async () => {
    const match = new ScriptedMatch();
    const parameter = {
      name: "x",
      type: "float",
      start: -0.00012,
      min: -1,
      max: 1,
      cEnd: 0.00001,
      rEnd: 0.002,
    };
    const start = { ...match.start(), match: { ...MATCH, parameters: [parameter] } };
    const finished = match.game(0).at(-1);
    const standings = { ...finished.standings, finishedGames: 200_000, values: [parameter.start] };
    const events = [
      { ...start, run: { resumeCommand: "resume" } },
      { ...finished, standings },
    ];
    const { watch, page } = await watching(events);
    await page.setViewportSize(PHONE);
    await page.locator(".parameters").getByText("200000").waitFor();
    await expectReadableCharts(page);
    expect(await page.getByText("Values to paste").count()).toBe(1);

    watch.notify({ type: "match-finished", standings: { ...standings, halted: true }, complete: false });
    await statusOf(page).toBe("Stopped");
    expect(await page.locator("kbd").innerText()).toBe("resume --recover");
    expect(await page.getByText("Values to paste").count()).toBe(0);
  });

  test("a gauntlet of seven with two games each charts every engine's rating", async () => {
    const names = [..."ABCDEFG"];
    const tally = new Tally(names, pairingsOf(names.length, "gauntlet"));
    const engines = names.map((name) => ({ ...MATCH.engines[1], name }));
    const start = { type: "match-started", match: { ...MATCH, engines }, standings: tally.standings() };
    const games = Array.from({ length: 12 }, (_, index) => {
      const { game, ...event } = new ScriptedMatch().game(index).at(-1);
      const opponent = 1 + (index >> 1);
      const played = { ...game, white: game.white * opponent, black: game.black * opponent };
      tally.add(played);
      return { ...event, game: played, standings: tally.standings() };
    });
    const { page } = await watching([start, ...games]);
    await expectReadableCharts(page);
    expect(await legendOf(page, /^Rating/)).toEqual(names);
    // The last opponent has one rating, which is a dot.
    const drawn = (shape) => page.locator(`.statistics .chart ${shape}`).count();
    expect([await drawn(".line[d*=L]"), await drawn(".dots")]).toEqual([6, 1]);
  });

  test("a replay keeps its own engines when the ladder goes on to the next rung", async () => {
    const rung = (number, opponent) => {
      const match = new ScriptedMatch();
      const engines = [MATCH.engines[0], { ...MATCH.engines[1], name: opponent }];
      const info = { ...MATCH, engines, startedAt: new Date(number).toISOString() };
      return [{ ...match.start(), match: info, run: { rung: number } }, ...match.game(0)];
    };
    const { watch, page } = await watching(rung(1, "Weak"));
    await page.getByLabel("Replay game 1").click();
    await page.locator(".replay").waitFor();
    for (const event of rung(2, "Strong")) watch.notify(event);
    await page.getByRole("heading", { name: /^Rung 2: .* vs Strong$/ }).waitFor();
    const replay = () => expect.poll(() => page.locator(".replay").innerText(), PATIENCE);
    await replay().toMatch(/^Rung 1, game 1.*Weak/s);
    await replay().not.toContain("Strong");
    expect(await page.locator("tr[aria-current=true]").count()).toBe(0);
    await page.getByLabel("Replay game 1").click();
    await replay().toMatch(/^Rung 2, game 1.*Strong/s);
  });
});
