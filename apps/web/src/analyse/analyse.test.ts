import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import {
  chooseGame,
  exported,
  fenOf,
  HOSTS,
  keys,
  move,
  movesOf,
  movetextOf,
  openFile,
  paste,
  press,
  reload,
  startGame,
  untilPlies,
  useSite,
  withoutEngine,
} from "../testing";

const MARKUP = "<img src=x onerror=alert(1)>";
const SCHOLAR = `[White "${MARKUP}"]\r\n\r\n1. e4 e5 2. Bc4 {aims at f7} Nc6 (2... Nf6) 3. Qh5 Nf6 4. Qxf7# 1-0\r\n\r\n`;

const NESTED = "{Intro} 1. e4 e5 (1... c5 $5 {Sicilian} 2. Nf3 (2. c3 d5) 2... d6) (1... e6) 2. Nf3 *";

const shownMove = (page) => page.locator(".tree [aria-current=true] > span").innerText();

describe.skipIf(skipBrowserTests)("analysing", () => {
  const open = useSite();

  test.each(HOSTS)(
    "on %s, a FEN gets lines, arrows and a bar, and the next position its own",
    async (host) => {
      const page = await open(host, { hash: "#analyse" });
      const lines = () => page.locator(".lines li").allInnerTexts();
      await expect.poll(lines, PATIENCE).toHaveLength(3);
      await paste(page, "r7/8/8/8/8/5k2/8/7K b - - 0 1");
      await expect
        .poll(async () => (await lines())[0], PATIENCE)
        .toMatch(/#-2\s+1\.\.\. (Kf2 2\. Kh2 Rh8|Kg3 2\. Kg1 Ra1)#/);
      expect(await page.locator(".arrow").count()).toBe(3);
      expect(await page.locator(".evaluation-bar > div").getAttribute("style")).toBe("height: 0%;");
      await page.locator(".lines li button").first().click();
      await expect.poll(lines, PATIENCE).toEqual([expect.stringMatching(/#-1\s+2\. (Kh2 Rh8|Kg1 Ra1)#/)]);
      await press(page, "Add line 1");
      await untilPlies(page, 3);
    },
  );

  test("a file's variations are shown nested, and clicks and keys go through them", async () => {
    const page = await open("a static host", { hash: "#analyse", prepare: withoutEngine });
    await paste(page, NESTED);
    expect(await movesOf(page)).toEqual("e4 e5 c5!? Nf3 c3 d5 d6 e6 Nf3".split(" "));
    expect(await page.locator(".comment").allTextContents()).toEqual(["Intro ", "Sicilian "]);
    await page.locator(".variation .variation button", { hasText: "d5" }).click();
    expect(await fenOf(page)).toMatch(/^rnbqkbnr\/pp2pppp\/8\/2pp4\/4P3\/2P5\//);
    for (const [key, shown] of [
      ["Shift+ArrowLeft", "c5!?"],
      ["ArrowDown", "e6"],
      ["ArrowUp", "c5!?"],
      ["Shift+ArrowRight", "c3"],
      ["ArrowUp", "Nf3"],
      ["End", "d6"],
      ["ArrowUp", "e5"],
      ["ArrowLeft", "e4"],
      ["ArrowDown", "c5!?"],
    ]) {
      await keys(page, key);
      expect([key, await shownMove(page)]).toEqual([key, shown]);
    }
  });

  test("lines are added, promoted, deleted, commented and drawn on, and the export reopens the same", async () => {
    const page = await open("ferz play", { hash: "#analyse", prepare: withoutEngine });
    await move(page, "e2e4");
    for (const reply of ["e7e5", "c7c5", "e7e6"]) {
      await move(page, reply);
      await keys(page, "ArrowLeft");
    }
    await keys(page, "ArrowDown", "u", "c");
    await page.getByLabel("Comment", { exact: true }).fill(`Sharp {really} ${MARKUP}`);
    await press(page, "Good move");
    await keys(page, "Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    for (const shape of ["g1f3", "d2d4", "d2d4"]) await move(page, shape, "draw");
    await press(page, "Draw");
    await press(page, "Draw in red");
    await move(page, "d4d4", "drag");
    await keys(page, "d", "ArrowDown", "Delete", "Control+z", "ArrowDown", "Delete");
    await reload(page);
    expect(await movetextOf(page)).toBe(
      `1. e4 c5 $1 {Sharp (really) ${MARKUP} [%csl Rd4] [%cal Gg1f3]} (1... e5) *`,
    );

    const pgn = await exported(page);
    await press(page, "New");
    await paste(page, pgn);
    await keys(page, "End");
    expect(await page.locator(".arrow.green, .circle.red").count()).toBe(2);
    expect(await exported(page)).toBe(pgn);
  });

  test("a position is set up, its FEN copied, and played against Ferz", async () => {
    const page = await open("a static host", { hash: "#analyse" });
    await press(page, "Set up");
    await press(page, "Clear");
    expect(await page.getByRole("status").innerText()).toMatch(/White has 0 kings/i);
    for (const [man, square] of [
      ["white king", "e1"],
      ["white rook", "h1"],
      ["black king", "a7"],
      ["black queen", "c4"],
    ]) {
      await press(page, `Place a ${man}`);
      await page.click(`[data-square=${square}]`);
    }
    await press(page, "Move pieces");
    await move(page, "a7a8", "drag");
    await page.click("[data-square=c4]", { button: "right" });
    await press(page, "Black to move");
    await press(page, "Analyse");
    await press(page, "Copy FEN");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("k7/8/8/8/8/8/8/4K2R b K - 0 1");
    await startGame(page, {}, "Play on");
    await move(page, "a8b7");
    await untilPlies(page, 2);
  });

  test("bad input is explained, and one bad game in a file spoils no other", async () => {
    const page = await open("a static host", { hash: "#analyse", prepare: withoutEngine });
    await paste(page, "8/8/8/3k4/8/8/P7/8 w - - 0 1");
    expect(await page.getByRole("alert").innerText()).toMatch(/Invalid FEN.*king/);
    const buffer = Buffer.from(`\ufeff[Event "a"]\n\n1. e4 e5 2. Ke3 *\n\n${SCHOLAR}`);
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer });
    await expect.poll(() => page.getByRole("alert").innerText(), PATIENCE).toMatch(/line 3: game 1.*Ke3/);
    await untilPlies(page, 8);
    expect(await page.locator(".player-bar b").last().innerText()).toBe(MARKUP);
  });

  test("a guessed encoding is named once, and only such a file fetches the detector", async () => {
    const page = await open("a static host", { hash: "#analyse", prepare: withoutEngine });
    const fetched = [];
    page.on("request", (request) => /chardetng/.test(request.url()) && fetched.push(request));
    const game = '[White "Dvořák, Jiří"]\n[Black "Šťastný"]\n\n1. e4 {Bílý má převahu.} *\n\n';
    await openFile(page, Buffer.from(game));
    expect([fetched.length, await page.getByRole("alert").count()]).toEqual([0, 0]);

    const letters = new TextDecoder("windows-1250").decode(
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
    );
    await openFile(page, Buffer.from([...game.repeat(3)].map((letter) => letters.indexOf(letter))));
    expect(await page.locator(".player-bar b").allInnerTexts()).toEqual(["Šťastný", "Dvořák, Jiří"]);
    expect(await page.locator("[role=alert] > span").allInnerTexts()).toEqual([
      "Text that is not UTF-8 was read as windows-1250.",
    ]);
    await chooseGame(page, 1);
    expect([fetched.length, await page.getByRole("alert").count()]).toEqual([1, 0]);
  });

  test("a game's clocks are shown as they stood at each move", async () => {
    const page = await open("a static host", { hash: "#analyse", prepare: withoutEngine });
    const clocks = () => page.getByRole("timer").allInnerTexts();
    expect(await clocks()).toEqual([]);
    await paste(page, "1. e4 {[%clk 72:00:00]} e5 {[%clk 0:04:58]} 2. Nf3 {[%clk 0:00:09.4]} *");
    expect(await clocks()).toEqual(["4:58", "72:00:00"]);
    await keys(page, "End");
    expect(await clocks()).toEqual(["4:58", "0:09.4"]);
  });

  test("a game that cannot be read is marked, and the list names what the board shows", async () => {
    const page = await open("a static host", { hash: "#analyse", prepare: withoutEngine });
    await paste(page, '[White "A"]\n1. e4 *\n\n[White "B"]\n1. d4 d5 2. Ke3 *\n\n[White "C"]\n1. c4 *');
    const chooser = page.getByLabel("Game", { exact: true });
    const shown = async () => [await chooser.locator(":checked").innerText(), await movesOf(page)];
    await chooser.press("ArrowDown");
    expect(await page.getByRole("alert").innerText()).toMatch(/game 2.*Ke3/);
    expect(await shown()).toEqual(["1. A – ?, *", ["e4"]]);
    await reload(page);
    expect(await chooser.locator(":disabled").allInnerTexts()).toEqual(["2. Cannot be read: B – ?, *"]);
    await chooser.press("ArrowDown");
    expect(await shown()).toEqual(["3. C – ?, *", ["c4"]]);
  });
});
