import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { Chess } from "chess.js";
import { describe, expect, test } from "vitest";
import { fenOf, HOSTS, move, movesOf, press, statusOf, untilPlies, useSite } from "../testing";

const marked = (page, mark) =>
  page.locator(`.square.${mark}`).evaluateAll((all) => all.map((each) => each.dataset.square).sort());

describe.skipIf(skipBrowserTests)("playing", () => {
  const open = useSite();

  test("a whole game by click and drag ends as chess.js says it does", async () => {
    const page = await open("ferz play");
    await page.getByLabel("Difficulty").selectOption("hard");
    const referee = new Chess();
    // A king that walks up the board keeps the game short.
    const daring = ({ piece, to, lan }) => (piece === "k" ? Number(to[1]) : lan === "e2e4" ? 1 : 0);
    while (!referee.isGameOver()) {
      const [{ lan }] = referee.moves({ verbose: true }).sort((a, b) => daring(b) - daring(a));
      await move(page, lan, referee.moveNumber() % 2 ? "click" : "drag");
      referee.move(lan);
      if (referee.isGameOver()) break;
      await untilPlies(page, referee.history().length + 1);
      referee.move((await movesOf(page)).at(-1));
    }
    expect(await movesOf(page)).toEqual(referee.history());
    expect(await statusOf(page)).toMatch(/Ferz wins\s+0–1 by checkmate/);
    expect(referee.isCheckmate()).toBe(true);
    expect(await marked(page, "check")).toEqual(referee.findPiece({ type: "k", color: "w" }));
  });

  test.each(HOSTS)(
    "on %s, Ferz opens for Black, gives a hint and is only isolated by ferz play",
    async (host) => {
      const page = await open(host);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(host === "ferz play");
      await press(page, "Black");
      await untilPlies(page, 1);
      expect(await page.locator(".square").first().getAttribute("data-square")).toBe("h1");
      await press(page, "Hint");
      await page.locator(".arrow").waitFor();
      expect(new Chess(await fenOf(page)).moves()).toContain(/Hint: (\S+)/.exec(await statusOf(page))[1]);
    },
  );

  test("a touch on a phone shows the legal moves, and a promotion asks", async () => {
    const moves = "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6".split(" ");
    const page = await open("a static host", { game: { moves }, phone: true });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await marked(page, "last")).toEqual(["b8", "c6"]);
    for (const choose of [
      () => page.keyboard.press("Escape"),
      () => page.getByLabel("knight", { exact: true }).tap(),
    ]) {
      await untilPlies(page, 8);
      await page.tap("[data-square=b7]");
      expect(await marked(page, "target")).toEqual(["a8", "b8"]);
      await page.tap("[data-square=a8]");
      await page.getByRole("dialog", { name: "Promote to" }).waitFor();
      await choose();
    }
    await expect.poll(async () => (await movesOf(page))[8], PATIENCE).toBe("bxa8=N");
  });

  test("the keyboard alone moves, types moves, looks back, takes back and resigns", async () => {
    const page = await open("ferz play");
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await keys("Tab", "Tab", "Tab", "Enter", "ArrowUp", "ArrowUp", "Space");
    await untilPlies(page, 2);
    await keys("m", "K", "h", "5", "Enter");
    expect(await page.getByRole("alert").innerText()).toMatch(/Kh5 is not a legal move/);
    await keys("Backspace", "Backspace", "Backspace", "N", "f", "3", "Enter", "Escape");
    await untilPlies(page, 4);
    expect((await movesOf(page)).filter((_, ply) => ply % 2 === 0)).toEqual(["e4", "Nf3"]);

    await keys("Home");
    expect(await fenOf(page)).toBe(new Chess().fen());
    expect(await marked(page, "movable")).toEqual([]);
    await keys("End", "t", "f");
    await untilPlies(page, 2);
    expect(await page.locator(".square").first().getAttribute("data-square")).toBe("h1");
    await keys("r", "Tab", "Enter");
    await page.reload();
    expect(await statusOf(page)).toMatch(/Ferz wins\s+0–1 by resignation/);
  });

  test.each([
    ["e2e4 e7e5 f1c4 b8c6 d1h5 g8f6", "h5f7", /You win\s+1–0 by checkmate/],
    ["g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1", "f6g8", /Draw\s+½–½ by threefold repetition/],
  ])("%s %s has a result and a reason", async (played, last, result) => {
    const moves = played.split(" ");
    const page = await open("a static host", {
      game: { moves, player: moves.length % 2 ? "black" : "white" },
    });
    await move(page, last);
    expect(await statusOf(page)).toMatch(result);
  });

  test.each([
    [{ version: 2 }, /version 2/],
    [{ moves: ["e2e5"] }, /e2e5 is not a legal move/],
  ])("a saved game with %j is named as unreadable, and kept until a move is made", async (game, message) => {
    const page = await open("a static host", { game });
    expect(await page.getByRole("alert").innerText()).toMatch(message);
    expect(JSON.parse(await page.evaluate(() => localStorage["ferz.game"]))).toMatchObject(game);
    await move(page, "d2d4");
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
