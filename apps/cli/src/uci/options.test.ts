// The options that name files, and limited strength beside analysis.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { START_FEN } from "@ferz/board";
import { gameAt, moveNamed } from "@ferz/movegen/arbitraries";
import { encodeBook } from "@ferz/polyglot/testing";
import { SMALL_TABLES } from "@ferz/syzygy/testing";
import { describe, expect, test } from "vitest";
import { scratchDirectory } from "../testing";
import { bestMoveOf, expectSoundSearch, Gui, scoredInfos } from "./testing";

const set = (name, value) => `setoption name ${name} value ${value}`;

function saved(name, contents) {
  const path = join(scratchDirectory(), name);
  writeFileSync(path, contents);
  return path;
}

describe("a book", () => {
  const start = gameAt(START_FEN);
  const entry = (name, weight) => ({ game: start, move: moveNamed(start.position, name), weight });
  const bookFile = () =>
    set("BookFile", saved("my book.bin", encodeBook([entry("a2a3", 2), entry("h2h4", 1)])));

  test("is played by weight, or only its best move", async () => {
    const gui = new Gui();
    async function movesPlayed() {
      const moves = new Set();
      for (let game = 0; game < 50; game++) {
        const lines = await gui.search("go wtime 600000 btime 600000");
        expectSoundSearch(lines, start);
        moves.add(bestMoveOf(lines));
      }
      return [...moves].sort();
    }
    gui.send(bookFile(), set("OwnBook", true));
    expect(await movesPlayed()).toEqual(["a2a3", "h2h4"]);
    gui.send(set("Best Book Move", true));
    expect(await movesPlayed()).toEqual(["a2a3"]);
  });

  test("is ignored without OwnBook, in analysis, and out of book", async () => {
    const gui = new Gui();
    await gui.search(bookFile(), "go depth 2");
    await gui.search(set("OwnBook", true), "go infinite", "stop");
    await gui.search("go depth 2 searchmoves a2a3 e2e4");
    await gui.search("position startpos moves e2e4", "go depth 2");
    expect(gui.lines.join()).not.toContain("book");
    expect(await gui.search("position startpos", "go ponder wtime 1000", "ponderhit")).toContainEqual(
      expect.stringMatching(/^info string book move/),
    );
  });

  // White is a queen up, and the book's only move is the last of each line.
  test.each([
    ["repeats a position a third time", "w - - 0 1", "d1d2 e8f8 d2d1 f8e8 d1d2 e8f8 d2d1 f8e8 d1d2", false],
    ["lets the opponent do so", "w - - 0 1", "d1d2 e8f8 d2d1 f8e8 d1d2 e8f8 d2d1", false],
    ["lets the fifty moves run out", "w - - 98 80", "d1d2", false],
    ["repeats a position once", "w - - 0 1", "d1d2 e8f8 d2d1 f8e8 d1d2", true],
  ])("where its move %s, is kept to only if that draws nothing", async (_, fields, line, isKept) => {
    const fen = `4k3/pp6/8/8/8/8/PP6/3QK3 ${fields}`;
    const moves = line.split(" ");
    const last = moves.pop();
    const game = moves.length > 0 ? gameAt(fen, moves.join(" ")) : gameAt(fen);
    const book = encodeBook([{ game, move: moveNamed(game.position, last), weight: 1 }]);
    const lines = await new Gui().search(
      set("BookFile", saved("book.bin", book)),
      set("OwnBook", true),
      `position fen ${fen} moves ${moves.join(" ")}`,
      "go depth 6",
    );
    expect([lines[0].includes("book move"), bestMoveOf(lines) === last]).toEqual([isKept, isKept]);
  });

  test("that is none gets a message, and play goes on", async () => {
    const gui = new Gui();
    const [message] = await gui.sync(set("OwnBook", true), set("BookFile", saved("book.bin", "1. e4")));
    expect(message).toMatch(/^info string ERROR: cannot read the book .*not a Polyglot book/);
    expectSoundSearch(await gui.search("go depth 2"), start);
  });
});

describe("SyzygyPath", () => {
  const fen = "8/2K5/4B3/3N4/8/8/4k3/8 w - - 0 1";

  test("that names no folder gets a message, and play goes on", async () => {
    const lines = await new Gui().search(set("SyzygyPath", "./syzygy/"), `position fen ${fen}`, "go depth 2");
    expect(lines[0]).toBe("info string ERROR: cannot read the folder ./syzygy/: no such folder");
    expectSoundSearch(lines, gameAt(fen));
  });

  test.skipIf(process.platform === "win32")(
    "has its tables back after a moment of too many open files",
    async () => {
      const hog = `
      import { closeSync, openSync } from "node:fs";
      const held = [];
      process.on("SIGUSR2", () => {
        if (held.length > 0) held.splice(0).forEach((file) => closeSync(file));
        else try { for (;;) held.push(openSync("/dev/null")); } catch {}
        console.log("toggled");
      });`;
      const gui = new Gui(hog, "-n 128");
      await gui.sync(set("SyzygyPath", SMALL_TABLES), `position fen ${fen}`);
      async function afterToggle() {
        gui.child.kill("SIGUSR2");
        await gui.until(/^toggled/);
        return (await gui.search("go depth 2")).join();
      }
      expect(await afterToggle()).toMatch(/ERROR: skipped the table .* for now: EMFILE.* tbhits 0 /);
      expect(await afterToggle()).toContain("score cp 20000");
    },
  );

  test("with a corrupt table gets one message, however many threads meet it", async () => {
    const gui = new Gui();
    gui.send(set("Threads", 2), set("SyzygyPath", join(saved("KBNvK.rtbw", Buffer.alloc(80)), "..")));
    await gui.search("position fen 8/2K5/4B3/3N4/5r2/8/8/k7 w", "go depth 9");
    await gui.search(`position fen ${fen}`, "go depth 2");
    expect(gui.lines.filter((line) => line.includes("ERROR"))).toEqual([
      expect.stringContaining("KBNvK.rtbw"),
    ]);
  });

  test("brings proven scores and tbhits", async () => {
    const gui = new Gui();
    const [found] = await gui.sync(set("SyzygyPath", SMALL_TABLES), set("UCI_ShowWDL", true));
    expect(found).toContain("9 WDL and 7 DTZ");
    const lines = await gui.search(`position fen ${fen}`, "go depth 2");
    expect(lines.at(-2)).toMatch(/ score cp 20000 wdl 1000 0 0 .* tbhits [1-9]/);
    expect((await gui.search(set("SyzygyProbeLimit", 3), "go depth 2")).at(-2)).not.toContain("cp 20000");
  });
});

test("Debug Log File records both directions, until it is emptied", async () => {
  const path = saved("my log.txt", "earlier\n");
  const gui = new Gui();
  await gui.sync(set("Debug Log File", `"${path}"`));
  await gui.sync(set("Debug Log File", "<empty>"));
  expect(readFileSync(path, "utf8")).toBe(
    `earlier\n>> isready\n<< readyok\n>> ${set("Debug Log File", "<empty>")}\n`,
  );
  expect((await gui.sync(set("Debug Log File", join(path, "log"))))[0]).toContain("cannot write the log");
});

test("a seed fixes a level's move, and without one it varies", async () => {
  const gui = new Gui();
  gui.send(set("UCI_LimitStrength", true), set("UCI_Elo", 600), "position startpos moves a2a3 h7h6");
  async function distinctMoves(seed) {
    gui.send(set("Seed", seed));
    const moves = new Set();
    for (let trial = 0; trial < 20; trial++) moves.add(bestMoveOf(await gui.search("go movetime 1000")));
    return moves.size;
  }
  expect(await distinctMoves(7)).toBe(1);
  expect(await distinctMoves(0)).toBeGreaterThan(1);
});

test("with several lines, a limited strength spoils only the choice of move", async () => {
  const gui = new Gui();
  gui.send(set("MultiPV", 4), set("UCI_LimitStrength", true), set("UCI_Elo", 600));
  let departures = 0;
  for (let seed = 1; seed <= 15; seed++) {
    gui.send(set("Seed", seed));
    const lines = await gui.search("go depth 7");
    const deepest = scoredInfos(lines).filter(({ depth }) => depth === 7);
    expect(deepest.map(({ multipv }) => multipv)).toEqual([1, 2, 3, 4]);
    if (bestMoveOf(lines) !== deepest[0].pv[0]) departures++;
  }
  expect(departures).toBeGreaterThan(0);
});
