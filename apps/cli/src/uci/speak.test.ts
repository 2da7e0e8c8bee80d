import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { START_FEN } from "@ferz/board";
import { gameAt, KIWIPETE } from "@ferz/movegen/arbitraries";
import { describe, expect, test } from "vitest";
import { ferz } from "../testing";
import { bestMoveOf, expectSoundSearch, Gui, scoredInfos } from "./testing";

const MATE_IN_ONE = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";

async function piped(input) {
  const { code, stdout, stderr } = await ferz([], { input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout.trimEnd().split("\n");
}

describe("options", () => {
  test("are listed in the spellings that clients look for, and lichess-bot's defaults apply", async () => {
    const gui = new Gui();
    const lines = await gui.sync("uci");
    expect(lines[0]).toMatch(/^id name Ferz \d/);
    expect(lines[1]).toMatch(/^id author /);
    expect(lines.slice(-2)).toEqual(["uciok", "readyok"]);
    expect(lines.map((line) => /^option name (.+) type/.exec(line)?.[1])).toEqual(
      expect.arrayContaining(
        "Hash,Clear Hash,Threads,MultiPV,Ponder,Move Overhead,UCI_Chess960,UCI_ShowWDL,UCI_LimitStrength,UCI_Elo,Seed".split(
          ",",
        ),
      ),
    );

    const defaults = [
      "Move Overhead value 100",
      "Threads value 4",
      "Hash value 512",
      "UCI_ShowWDL value true",
    ];
    expect(await gui.sync(...defaults.map((option) => `setoption name ${option}`))).toEqual(["readyok"]);
    const search = await gui.search("go depth 6");
    expectSoundSearch(search, gameAt(START_FEN));
    const [, win, draw, loss] = /wdl (\d+) (\d+) (\d+)/.exec(search.at(-2)).map(Number);
    expect(win + draw + loss).toBe(1000);
  });

  test("a number out of range is taken as the nearest in range, with a message", async () => {
    const gui = new Gui("process.constrainedMemory = () => 256 << 20");
    expect(await gui.sync("setoption name Hash value 4096")).toEqual([
      'info string ERROR: Hash takes a number from 1 to 3072, found "4096"; using 3072',
      expect.stringContaining("cannot have 3072 MB"),
      "readyok",
    ]);
    const lines = await gui.search("setoption name MultiPV value 500", "go depth 1");
    expect([lines[0], scoredInfos(lines).length]).toEqual([expect.stringContaining("using 256"), 20]);
  });

  test("Clear Hash and ucinewgame make a search repeat, and nothing else does", async () => {
    const gui = new Gui();
    const nodesAfter = async (command) => scoredInfos(await gui.search(command, "go depth 8")).at(-1).nodes;
    const first = await nodesAfter("isready");
    expect(await nodesAfter("isready")).not.toBe(first);
    expect(await nodesAfter("setoption name clear hash")).toBe(first);
    expect(await nodesAfter("ucinewgame")).toBe(first);
  });

  test("Move Overhead is kept back from the time", async () => {
    const lines = await new Gui().search(
      "setoption name Move Overhead value 5000",
      "go wtime 5000 movestogo 1 depth 12",
    );
    expect(scoredInfos(lines).at(-1).depth).toBeLessThan(12);
  });

  test("UCI_Chess960 decides how castling is written", async () => {
    const gui = new Gui();
    const castle = ["position fen 4k3/8/8/8/8/8/8/4K2R w K -", "go depth 1 searchmoves e1g1"];
    expect(bestMoveOf(await gui.search(...castle))).toBe("e1g1");
    expect(bestMoveOf(await gui.search("setoption name UCI_Chess960 value true", ...castle))).toBe("e1h1");
  });

  test("one set during a search blocks nothing, and holds for the next", async () => {
    const gui = new Gui();
    await gui.sync("go infinite", "setoption name multipv value 3", "setoption name Hash value 4");
    expect(scoredInfos(await gui.search("stop")).map((info) => info.multipv)).not.toContain(2);
    const last = scoredInfos(await gui.search("go depth 4")).slice(-3);
    expect(last.map(({ depth, multipv }) => [depth, multipv])).toEqual([
      [4, 1],
      [4, 2],
      [4, 3],
    ]);
  });
});

describe("go", () => {
  test("gives a scored line and its move under any limit, however small", async () => {
    const gui = new Gui();
    for (const limits of [
      "nodes 1",
      "nodes 0",
      "depth 0",
      "movetime 0",
      "movetime -5",
      "wtime 0 btime 0",
      "wtime 1 btime 1 winc 60000 binc 60000",
      "wtime -40 btime 5000 winc 100 binc 100",
      "wtime 500 btime -90000",
      "wtime 100 movestogo 1",
      "btime 100",
      "depth 200 nodes 5000 movetime 100000 mate 2",
      "depth many",
    ]) {
      expectSoundSearch(await gui.search(`go ${limits}`), gameAt(START_FEN));
    }
  });

  test("with no move, one move, or a draw to claim", async () => {
    const gui = new Gui();
    gui.send("setoption name MultiPV value 5");
    for (const [fen, move] of [
      ["R6k/8/6K1/8/8/8/8/8 b - - 0 1", "(none)"],
      ["7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "(none)"],
      ["7k/8/6K1/8/8/8/8/R7 b - - 0 1", "h8g8"],
      ["7k/8/6K1/8/8/8/8/R7 b - - 120 90", "h8g8"],
      ["7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8"],
    ]) {
      const lines = await gui.search(`position fen ${fen}`, "go depth 3");
      expectSoundSearch(lines, gameAt(fen));
      expect(bestMoveOf(lines)).toBe(move);
      if (move === "h8g8") expect(lines.join()).not.toContain("multipv 2");
    }
  });

  test("mate ends on finding it", async () => {
    const lines = await new Gui().search("position fen 7k/8/5K2/8/8/8/8/R7 w - - 0 1", "go mate 2");
    expect(scoredInfos(lines).at(-1).score).toEqual({ mate: 2 });
  });

  test("every mate score has its whole line, wherever the search is cut off", async () => {
    const gui = new Gui();
    const fen = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";
    gui.send("setoption name MultiPV value 4", `position fen ${fen}`);
    for (let nodes = 1; nodes < 20_000; nodes = Math.ceil(nodes * 1.3)) {
      expectSoundSearch(await gui.search(`go nodes ${nodes}`), gameAt(fen));
    }
    expect(gui.lines.join()).toMatch(/multipv 4 score mate/);
  });

  test.each([
    ["infinite", "stop"],
    ["ponder wtime 1000 btime 1000", "ponderhit"],
    ["ponder wtime 1000 btime 1000", "stop"],
  ])("%s keeps even a mate until %s", async (mode, release) => {
    const gui = new Gui();
    gui.send(`position fen ${MATE_IN_ONE}`, `go ${mode}`);
    await gui.until(/score mate 1/);
    await pause(200);
    await gui.sync();
    expect(gui.lines.join()).not.toContain("bestmove");
    expect((await gui.search(release)).at(-1)).toBe("bestmove a1a8");
  });

  test("perft answers as Stockfish does, also with quit right behind it", async () => {
    const lines = await piped(`position fen ${KIWIPETE}\ngo perft 2\nquit\n`);
    expect(lines).toContain("e1g1: 43");
    expect(lines.slice(48)).toEqual(["", "Nodes searched: 2039"]);
  });

  test("perft can be stopped", async () => {
    const gui = new Gui();
    await gui.sync("go perft 12");
    expect(await gui.sync("stop")).toEqual([expect.stringContaining("perft stopped"), "readyok"]);
    expectSoundSearch(await gui.search("go depth 2"), gameAt(START_FEN));
  });
});

describe("input", () => {
  test("may have a BOM, CRLF, tabs, blank lines, stray words and no last line break", async () => {
    const lines = await piped("\ufeffisready\r\n\r\njoho\tposition  startpos\tmoves e2e4 \r\ndebug on\r\nd");
    expect(lines[0]).toBe("readyok");
    expect(lines).toContain("Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    expect(lines.join()).not.toContain("ERROR");
  });

  test("that is bad gets one line that names the fault, and changes nothing", async () => {
    const gui = new Gui();
    gui.send(`position fen ${MATE_IN_ONE}`);
    for (const [command, fault] of [
      ["setoption name Hash value much", "Hash takes a number from 1 to"],
      ["setoption name NalimovPath value /tables", 'no option "NalimovPath"'],
      ["go perft 99", "perft takes a depth from 1 to 32"],
      ["constructor", 'unknown command "constructor"'],
      ["x".repeat(1_000_001), "expected at most 1000000"],
    ]) {
      expect(await gui.sync(command)).toEqual([expect.stringContaining(fault), "readyok"]);
      expect(gui.lines.at(-2)).toMatch(/^info string ERROR: /);
    }
    expect(bestMoveOf(await gui.search("go depth 2"))).toBe("a1a8");
  });

  test("that names a bad position leaves none, until a good one comes", async () => {
    const gui = new Gui();
    for (const [command, fault] of [
      ["position fen 8/8/8/3k4/8/8/P7/8 w - - 0 1", "White has 0 kings"],
      ["position fen 4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "Black is in check"],
      ["position startpos moves e2e4 e2e4", 'half-move 2, "e2e4", is not legal'],
      [`position startpos moves ${"e2e4 ".repeat(200_000)}`, "expected at most 1000000"],
    ]) {
      const none = expect.stringContaining("there is no position");
      expect(await gui.search(command, "go depth 2")).toEqual([
        expect.stringContaining(fault),
        none,
        "bestmove (none)",
      ]);
      expect(await gui.sync("d", "eval", "go perft 1")).toEqual([none, none, none, "readyok"]);
      expect(bestMoveOf(await gui.search(`position fen ${MATE_IN_ONE}`, "go depth 2"))).toBe("a1a8");
    }
  });

  test("that ends lets a long perft finish, where quit does not", async () => {
    // Its many moves make the count look long, and its mates make it short.
    const count = "position fen R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w\ngo perft 4\n";
    expect((await piped(count)).at(-1)).toMatch(/^Nodes searched/);
    expect(await piped(`${count}quit\n`)).toEqual([expect.stringContaining("perft stopped")]);
  });

  test("that ends lets a bounded search finish", async () => {
    const lines = await piped("position startpos\ngo depth 8\n");
    expect(scoredInfos(lines).at(-1).depth).toBe(8);
    expectSoundSearch(lines, gameAt(START_FEN));
  });

  test.each(["go infinite\n", "go\n", "go ponder wtime 1000\n", "go depth 200\nquit\n"])(
    "%j is stopped, and still answered",
    async (input) => expectSoundSearch(await piped(input), gameAt(START_FEN)),
  );

  test("eval gives the score from both sides", async () => {
    const [line] = await piped("position fen 3qk3/8/8/8/8/8/8/4K3 b - -\neval\n");
    expect(line).toMatch(/^Evaluation: (\d{3,}) cp for the side to move, -\1 cp for White$/);
  });
});

test("quit ends the process while the input is still open", async () => {
  const gui = new Gui();
  await gui.sync("go infinite");
  expect(await gui.quit()).toBe(0);
});

test("a GUI that stops listening ends the process quietly", async () => {
  const gui = new Gui();
  await gui.sync("go infinite");
  gui.child.stdout.destroy();
  gui.send("isready");
  expect(await once(gui.child, "exit")).toEqual([0, null]);
});
