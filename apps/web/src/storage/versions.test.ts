import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import {
  chooseGame,
  exported,
  fenOf,
  goTo,
  keys,
  move,
  movesOf,
  press,
  recentOf,
  reload,
  reopen,
  statusOf,
  useSite,
  withoutEngine,
} from "../testing";
import { fixture, storeVersion2 } from "./testing";

const boardOf = async (page) => ({ fen: await fenOf(page), moves: (await movesOf(page)).join(" ") });

/** Without the marks that say what a review wrote, which also put its comments first. */
const wordsOf = (pgn) =>
  pgn
    .replace(/\[%ferz[^\]]*\]/g, "")
    .split(/[\s{}]+/)
    .sort();

describe.skipIf(skipBrowserTests)("what earlier pages stored", () => {
  const open = useSite();
  const openVersion2 = (stored) =>
    open("a static host", {
      stored: {},
      async prepare(page) {
        // What a tab leaves behind is kept for a limited time, so the date must be the fixture's.
        await page.clock.setSystemTime(Math.max(...stored.entries.map(({ savedAt }) => savedAt)) + 60_000);
        await Promise.all([withoutEngine(page), page.addInitScript(storeVersion2, stored)]);
      },
    });

  test("version 1 opens whole, side line included, and only once", async () => {
    const { local, shown } = fixture(1);
    const page = await open("a static host", { stored: local, prepare: withoutEngine });
    await reload(page);
    expect([await boardOf(page), await statusOf(page)]).toEqual([
      shown.game,
      expect.stringMatching(/1–0 by resignation/),
    ]);
    await goTo(page, "Analyse");
    expect([await fenOf(page), await exported(page)]).toEqual([shown.analysis.fen, shown.analysis.pgn]);
    expect((await recentOf(page)).sort()).toEqual([
      "Ferz (Elo 1200) – You: Game · 3 moves · 1-0",
      "Müller – Sato: Analysis · 4 moves",
    ]);
  });

  test("version 2 opens whole: its games, its clock, and its file with a review", async () => {
    const stored = fixture(2);
    const { timed, resigned, file } = stored.shown;
    const page = await openVersion2(stored);
    await reload(page);
    expect([await boardOf(page), await statusOf(page)]).toEqual([timed, expect.stringMatching(/Paused/)]);
    expect(await page.getByRole("timer").allInnerTexts()).toEqual(["10:09", "10:02"]);
    const listed = stored.entries
      .toSorted((one, other) => other.savedAt - one.savedAt)
      .map(({ summary }) => `${summary.title}: ${summary.detail}`);
    expect(await recentOf(page)).toEqual(listed);

    await reopen(page, "1-0");
    expect([await boardOf(page), await statusOf(page)]).toEqual([
      resigned,
      expect.stringMatching(/by resignation/),
    ]);
    await goTo(page, "Analyse");
    expect(await page.locator(".circle.green").count()).toBe(2);
    await reopen(page, "club.pgn");
    await reload(page);
    expect(await boardOf(page)).toEqual({ fen: file.fen, moves: file.moves });
    expect(await page.locator(".square").first().getAttribute("data-square")).toBe("h1");
    expect(wordsOf(await exported(page, "Export all"))).toEqual(wordsOf(file.pgn));
    await chooseGame(page, 0);
    expect(await page.locator(".accuracy").allInnerTexts()).toEqual(file.accuracy);
    expect(await recentOf(page)).toEqual(listed);
    await keys(page, "End", "Delete");
    expect(await exported(page)).not.toMatch(/\baccuracy/);
  });

  test("a tab of version 2 comes back to its own game, after a newer page has changed that game", async () => {
    const stored = fixture(2);
    const page = await openVersion2(stored);
    await press(page, "Take back");
    await expect.poll(() => recentOf(page), PATIENCE).not.toContainEqual(expect.stringMatching(/3 moves/));
    const tab = await page.context().newPage();
    await tab.addInitScript((session) => Object.assign(sessionStorage, session), stored.session);
    await tab.goto(page.url());
    expect(await boardOf(tab)).toEqual(stored.shown.timed);
  });

  test("an entry from a later page is named as unreadable, and stays in the list", async () => {
    const { entries, ...rest } = fixture(2);
    const page = await openVersion2({ ...rest, entries: entries.map((entry) => ({ ...entry, version: 7 })) });
    expect(await page.getByRole("alert").innerText()).toMatch(/version 7/);
    await move(page, "d2d4");
    expect(await recentOf(page)).toHaveLength(entries.length + 1);
  });

  test.each([
    [{ version: 7 }, /version 7/],
    [{ moves: ["e2e5"] }, /e2e5 is not a legal move/],
  ])("a game in local storage with %j is named as unreadable, and left as it is", async (game, message) => {
    const page = await open("a static host", { game, prepare: withoutEngine });
    expect(await page.getByRole("alert").innerText()).toMatch(message);
    await move(page, "d2d4");
    await page.getByRole("alert").waitFor({ state: "detached" });
    expect(JSON.parse(await page.evaluate(() => localStorage["ferz.game"]))).toMatchObject(game);
  });
});
