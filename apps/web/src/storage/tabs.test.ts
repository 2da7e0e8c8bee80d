import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { Chess } from "chess.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  fenOf,
  keys,
  move,
  movesOf,
  openTab,
  press,
  recentOf,
  reload,
  resign,
  statusOf,
  useSite,
  withoutEngine,
} from "../testing";

const MOVES = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7".split(" ");
const FILE = '[White "A"]\n\n1. e4 e5 2. Nf3 *\n\n[White "B"]\n\n1. d4 d5 *\n';

/** All that a tab shows of its work. */
const viewOf = (page) =>
  page.evaluate(() => [
    document.querySelector(".board").dataset.fen,
    document.querySelector(".square").dataset.square,
    ...[...document.querySelectorAll(".move-list, .status, .player-bar, option:checked, .fen")].map(
      (each) => each.textContent,
    ),
    ...[...document.querySelectorAll(".action")].map((each) => each.ariaDisabled),
  ]);

/** Clicks one of the elements, if there is any. */
const clickAny = (page, selector, choice) =>
  page.locator(selector).evaluateAll((all, choice) => all[choice % all.length]?.click(), choice);

async function moveAny(page, choice) {
  const moves = new Chess(await fenOf(page)).moves({ verbose: true });
  await move(page, moves[choice % moves.length].lan);
  // With no engine, a move on Ferz's turn stays in the queue, which is no part of the game.
  await keys(page, "Escape");
}

const inRecent = (selector) => async (page, choice) => {
  await keys(page, "g");
  await page.locator(".entries[aria-busy=false]").waitFor({ state: "attached" });
  await clickAny(page, selector, choice);
  // Opening closes the dialog by itself, once it is done.
  if (!selector.includes("first-child") || (await page.locator(".recent li").count()) === 0)
    await keys(page, "Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
};

const RECENT_ACTIONS = {
  open: inRecent(".recent li > :first-child"),
  delete: inRecent(".recent li > :last-child"),
  restore: inRecent(".bin li > :last-child"),
};

const ACTIONS = {
  "#play": {
    ...RECENT_ACTIONS,
    move: moveAny,
    takeBack: (page) => keys(page, "t"),
    resign: async (page) => /wins/.test(await statusOf(page)) || resign(page),
    newGame: (page) => keys(page, "n", "Enter"),
  },
  "#analyse": {
    ...RECENT_ACTIONS,
    move: moveAny,
    browse: (page, choice) => clickAny(page, ".move-list button, .stepper button", choice),
    deleteLine: (page) => keys(page, "Delete"),
    undo: (page) => keys(page, "Control+z"),
    async comment(page, choice) {
      await keys(page, "c", String(choice % 10), "Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    async file(page, choice) {
      const chooser = page.getByLabel("Game", { exact: true });
      if (await chooser.count()) return chooser.selectOption({ index: choice % 2 });
      await keys(page, "o");
      await page.getByLabel("FEN or PGN").fill(FILE);
      await press(page, "Open");
    },
  },
};

/** `TAB_SEEDS=100` tries more. */
const SEEDS = Array.from({ length: Number(process.env.TAB_SEEDS ?? 1) }, (_, seed) => seed);
const STEPS = 30;

describe.skipIf(skipBrowserTests)("two tabs", () => {
  const openSite = useSite();
  const open = (hash) => openSite("a static host", { hash, game: { moves: MOVES }, prepare: withoutEngine });

  test.each([
    ["a take back", false, (page) => press(page, "Take back"), "4 moves · unfinished"],
    ["a resignation", true, resign, "5 moves · 0-1"],
  ])(
    "after %s in the second, both games are kept, and each tab reloads its own",
    async (_, isDuplicate, act, detail) => {
      const first = await open("#play");
      const second = await openTab(first, { isDuplicate });
      await act(second);
      const views = [await viewOf(first), await viewOf(second)];
      const both = [detail, "5 moves · unfinished"].map((each) => `You – Ferz (Easy): Game · ${each}`);
      await expect.poll(() => recentOf(second), PATIENCE).toEqual(both);
      for (const page of [first, second]) await reload(page);
      expect([await viewOf(first), await viewOf(second)]).toEqual(views);
      expect(await movesOf(first)).toHaveLength(10);
    },
  );

  test("a tab that is away while another changes its game comes back to its own", async () => {
    const first = await open("#play");
    const second = await openTab(first);
    await first.goto(new URL("notices.txt", first.url()).href);
    await press(second, "Take back");
    await expect.poll(() => recentOf(second), PATIENCE).toEqual([expect.stringMatching(/4 moves/)]);
    await first.goBack();
    await expect.poll(() => movesOf(first), PATIENCE).toHaveLength(10);
    await expect.poll(() => recentOf(second), PATIENCE).toHaveLength(2);
  });

  test.each(SEEDS.flatMap((seed) => Object.keys(ACTIONS).map((hash) => [hash, seed])))(
    "at %s, no action in one changes what the other shows or reloads (seed %i)",
    async (hash, seed) => {
      const first = await openSite("a static host", {
        hash,
        prepare: withoutEngine,
        ...(hash === "#play" && { game: { moves: MOVES } }),
      });
      if (hash === "#analyse") await ACTIONS[hash].file(first, 0);
      const tabs = [first, await openTab(first, { isDuplicate: seed % 2 === 0 })];
      const step = fc.record({
        actor: fc.nat(1),
        action: fc.constantFrom(...Object.keys(ACTIONS[hash])),
        choice: fc.nat(1000),
        reloads: fc.constantFrom(false, false, true),
      });
      const log = [];
      for (const { actor, action, choice, reloads } of fc.sample(step, {
        seed,
        numRuns: STEPS,
        unbiased: true,
      })) {
        log.push(`${actor}: ${action}`);
        const other = tabs[1 - actor];
        const before = await viewOf(other);
        await ACTIONS[hash][action](tabs[actor], choice);
        if (reloads) await reload(other);
        expect(await viewOf(other), log.join(", ")).toEqual(before);
      }
      for (const tab of tabs) {
        const before = await viewOf(tab);
        await reload(tab);
        expect(await viewOf(tab), log.join(", ")).toEqual(before);
      }
    },
  );
});
