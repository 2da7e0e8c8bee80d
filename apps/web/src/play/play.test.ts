import { once } from "node:events";
import { createServer } from "node:http";
import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { Chess } from "chess.js";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  fenOf,
  HOSTS,
  heldNetwork,
  keys,
  marked,
  move,
  movesOf,
  paste,
  press,
  recentOf,
  reload,
  reopen,
  resign,
  rowsOf,
  showRecent,
  startGame,
  statusOf,
  untilPlies,
  useSite,
  withoutEngine,
} from "../testing";

describe.skipIf(skipBrowserTests)("playing", () => {
  const open = useSite();

  test("a whole game by click and drag ends as chess.js says it does", async () => {
    const page = await open("ferz play");
    await startGame(page, { level: 2800 });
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
      await startGame(page, { side: "Black" });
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
    await keys(page, "Tab", "Tab", "Tab", "Tab", "Tab", "Enter", "ArrowUp", "ArrowUp", "Space");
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

  test("the next game's side and level leave the last game as it was, and so does a take back", async () => {
    const page = await open("a static host", { game: { moves: ["e2e4", "e7e5"] }, prepare: withoutEngine });
    await resign(page);
    await startGame(page, { side: "Black", level: 2000 });
    expect(await page.locator(".player-bar b").allInnerTexts()).toEqual(["Ferz (Elo 2000)", "You"]);
    const finished = "You – Ferz (Easy): Game · 1 move · 0-1";
    expect(await recentOf(page)).toEqual([finished]);
    await reopen(page, "0-1");
    expect(await movesOf(page)).toEqual(["e4", "e5"]);
    await press(page, "Take back");
    await move(page, "d2d4");
    expect(await recentOf(page)).toEqual(["You – Ferz (Easy): Game · 2 moves · unfinished", finished]);
  });

  test("moves that were taken back can be had again", async () => {
    const page = await open("a static host", { game: { moves: ["e2e4", "e7e5"] }, prepare: withoutEngine });
    await press(page, "Take back");
    await showRecent(page);
    await page.getByText("Deleted or taken back").click();
    await press(page, "Restore You – Ferz (Easy)");
    await page.locator(".recent b").click();
    await untilPlies(page, 2);
  });

  test("Recent follows a game while Ferz thinks, and opening that game makes no copy", async () => {
    const { hold, request } = heldNetwork();
    const page = await open("a static host", {
      game: { moves: ["e2e4", "e7e5", "g1f3", "b8c6"], player: "black" },
      prepare: hold,
    });
    await showRecent(page);
    expect(await rowsOf(page)).toEqual(["Ferz (Easy) – You: Game · 2 moves · unfinished"]);
    await page.locator(".recent [aria-current=true]").focus();
    await (await request).continue();
    const current = ["Ferz (Easy) – You: Game · 3 moves · unfinished"];
    await expect.poll(() => rowsOf(page), PATIENCE).toEqual(current);
    await keys(page, "Enter");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect([(await movesOf(page)).length, await recentOf(page)]).toEqual([5, current]);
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
    await startGame(page, {}, "Play on");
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
    ["typed", "h2h4", ["Qc4", "dxc4", "h4"]],
  ])("a queued move that is %s, once Ferz has moved", async (kind, queued, played) => {
    // Ferz cannot answer until its network comes.
    const { hold, request } = heldNetwork();
    const page = await open("a static host", {
      game: { difficulty: "max" },
      hash: "#analyse",
      prepare: hold,
    });
    await paste(page, "r3k3/8/8/3p4/8/8/7P/2Q1K3 w - - 0 1");
    await startGame(page, {}, "Play on");
    await move(page, "c1c4");
    await move(page, "e1e2");
    await keys(page, "Escape");
    expect(await marked(page, "premove")).toEqual([]);
    if (kind === "typed") {
      await keys(page, "m", "h", "5", "Enter");
      expect(await page.getByRole("alert").innerText()).toMatch(/h5 will not be legal/);
      await keys(page, "Backspace", "4", "Enter");
    } else await move(page, queued, "drag");
    expect((await marked(page, "premove")).join("")).toBe(queued);
    await (await request).continue();
    await expect.poll(async () => (await movesOf(page)).slice(0, 3), PATIENCE).toEqual(played);
    expect(await marked(page, "premove")).toEqual([]);
  });

  test("the board works while the network loads, and a failed download can be tried again", async () => {
    const { hold, request } = heldNetwork();
    const page = await open("a static host", { prepare: hold });
    await move(page, "e2e4");
    expect(await movesOf(page)).toEqual(["e4"]);
    expect(await page.getByRole("progressbar", { name: "Loading the engine" }).count()).toBe(1);
    await (await request).fulfill({ body: "A page that says that there is no such file." });
    expect(await page.getByRole("alert").innerText()).toMatch(/could not be downloaded.*a Ferz network/);
    await page.unrouteAll();
    await press(page, "Try again");
    await untilPlies(page, 2);
    expect(await page.getByRole("progressbar").count()).toBe(0);
  });

  test.each(["never answers", "stops halfway"])(
    "a download from a host that %s is given up",
    async (fault) => {
      const host = createServer((_request, response) => {
        if (fault === "stops halfway")
          response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).write(Buffer.alloc(300_000));
      });
      await once(host.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void host.close().closeAllConnections());
      const page = await open("a static host", {
        async prepare(page) {
          await page.clock.install();
          await page.route("**/*.nnue", (route) =>
            route.continue({ url: `http://127.0.0.1:${host.address().port}/` }),
          );
        },
      });
      await move(page, "e2e4");
      if (fault === "stops halfway") await page.locator(".download", { hasText: / [1-9]\d?%/ }).waitFor();
      await expect
        .poll(
          () => page.clock.fastForward(20_000).then(() => page.getByRole("alert").allInnerTexts()),
          PATIENCE,
        )
        .toEqual([expect.stringMatching(/could not be downloaded.*does not answer/)]);
      await page.unrouteAll();
      await press(page, "Try again");
      await untilPlies(page, 2);
    },
  );
});
