import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { Chess } from "chess.js";
import { describe, expect, test } from "vitest";
import {
  fenOf,
  HOSTS,
  keys,
  marked,
  move,
  movesOf,
  paste,
  press,
  reload,
  statusOf,
  untilPlies,
  useSite,
  withoutEngine,
} from "../testing";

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
    const page = await open("a static host", { game: { moves }, phone: { width: 360, height: 640 } });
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
    await keys(page, "Tab", "Tab", "Tab", "Tab", "Enter", "ArrowUp", "ArrowUp", "Space");
    await untilPlies(page, 2);
    await keys(page, "m", "K", "h", "5", "Enter");
    expect(await page.getByRole("alert").innerText()).toMatch(/Kh5 is not a legal move/);
    await keys(page, "Backspace", "Backspace", "Backspace", "N", "f", "3", "Enter", "Escape");
    await untilPlies(page, 4);
    expect((await movesOf(page)).filter((_, ply) => ply % 2 === 0)).toEqual(["e4", "Nf3"]);

    await keys(page, "Home");
    expect(await fenOf(page)).toBe(new Chess().fen());
    expect(await marked(page, "movable")).toEqual([]);
    await keys(page, "End", "t", "f");
    await untilPlies(page, 2);
    expect(await page.locator(".square").first().getAttribute("data-square")).toBe("h1");
    await keys(page, "r", "Tab", "Enter");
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

  test("a clock gains its increment, survives a reload, and a fallen flag loses", async () => {
    const page = await open("a static host", { prepare: (page) => page.clock.install() });
    const clockOf = (side) => page.getByRole("timer", { name: side }).innerText();
    const now = Date.now();
    const setTime = (seconds) => page.clock.setFixedTime(now + 1000 * seconds);
    await setTime(0);
    await press(page, "New game");
    await page.getByLabel("Clock").check();
    await page.getByLabel("Minutes each").fill("30");
    await page.getByLabel("Increment").fill("2");
    await press(page, "Start");
    await move(page, "g1f3");
    await untilPlies(page, 2);
    await setTime(10);
    await move(page, "b1c3");
    await untilPlies(page, 4);
    expect([await clockOf("White"), await clockOf("Black")]).toEqual(["29:52", "30:02"]);
    await setTime(70);
    await reload(page);
    expect(await clockOf("White")).toBe("28:52");
    await setTime(1810);
    await page.clock.fastForward("30:00");
    await expect.poll(() => statusOf(page), PATIENCE).toMatch(/Ferz wins\s+0–1 by timeout/);
    expect(await clockOf("White")).toBe("0:00.0");
  });

  test("Chess960 starts from the position asked for, and Ferz plays it", async () => {
    const page = await open("a static host");
    await press(page, "New game");
    await page.getByLabel("Chess960").check();
    await page.getByLabel("Starting position").fill("0");
    await keys(page, "Enter");
    expect(await fenOf(page)).toMatch(/^bbqnnrkr\//);
    await move(page, "d1c3");
    await untilPlies(page, 2);
  });

  test("in Chess960 the king castles by click, drag and keyboard", async () => {
    const page = await open("a static host", { hash: "#analyse", prepare: withoutEngine });
    await paste(page, "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1");
    await press(page, "Play on");
    async function byKeyboard() {
      await page.focus("[data-square=f1]");
      await keys(page, "Enter", "ArrowRight", "Enter");
    }
    for (const [castle, san] of [
      [() => move(page, "f1g1"), "O-O"],
      [() => move(page, "f1b1", "drag"), "O-O-O"],
      [() => move(page, "f1c1"), "O-O-O"],
      [byKeyboard, "O-O"],
    ]) {
      await castle();
      await reload(page);
      expect(await movesOf(page)).toEqual([san]);
      await press(page, "Take back");
    }
  });

  test.each([
    ["legal", "h2h3", ["Qc4", "dxc4", "h3"]],
    ["no longer legal", "c4c8", ["Qc4", "dxc4"]],
  ])("a queued move that is %s when Ferz has moved", async (_, queued, played) => {
    // Ferz cannot answer until its network comes.
    const requests = [];
    const page = await open("a static host", {
      game: { difficulty: "max" },
      hash: "#analyse",
      prepare: (page) => page.route("**/*.nnue", (route) => void requests.push(route)),
    });
    await paste(page, "r3k3/8/8/3p4/8/8/7P/2Q1K3 w - - 0 1");
    await press(page, "Play on");
    await move(page, "c1c4");
    await move(page, "e1e2");
    await keys(page, "Escape");
    expect(await marked(page, "premove")).toEqual([]);
    await move(page, queued, "drag");
    expect((await marked(page, "premove")).join("")).toBe(queued);
    await requests[0].continue();
    await expect.poll(async () => (await movesOf(page)).slice(0, 3), PATIENCE).toEqual(played);
    expect(await marked(page, "premove")).toEqual([]);
  });

  test("the board works while the network loads, and a failed download can be tried again", async () => {
    const requests = [];
    const page = await open("a static host", {
      prepare: (page) => page.route("**/*.nnue", (route) => void requests.push(route)),
    });
    await move(page, "e2e4");
    expect(await movesOf(page)).toEqual(["e4"]);
    expect(await page.getByRole("progressbar", { name: "Loading the engine" }).count()).toBe(1);
    await requests[0].fulfill({ body: "A page that says that there is no such file." });
    expect(await page.getByRole("alert").innerText()).toMatch(/could not be downloaded.*a Ferz network/);
    await page.unrouteAll();
    await press(page, "Try again");
    await untilPlies(page, 2);
    expect(await page.getByRole("progressbar").count()).toBe(0);
  });
});
