import { readFileSync } from "node:fs";
import { START_FEN } from "@ferz/board";
import { gameAt } from "@ferz/movegen/arbitraries";
import { isDecisive, MAX_PLY } from "@ferz/types";
import { replay } from "@ferz/uci";
import { describe, expect, test } from "vitest";
import { expectSoundSearch, Gui, scoredInfos } from "./testing";

const shuffle = (plies) =>
  Array.from({ length: plies }, (_, ply) => ["g1f3", "g8f6", "f3g1", "f6g8"][ply % 4]);

test("218 legal moves give 218 lines", async () => {
  const fen = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1";
  const lines = await new Gui().search(
    "setoption name MultiPV value 256",
    `position fen ${fen}`,
    "go depth 2",
  );
  expectSoundSearch(lines, gameAt(fen));
  const deepest = scoredInfos(lines).filter((info) => info.depth === 2);
  expect(new Set(deepest.map((info) => info.pv[0])).size).toBe(218);
});

test("nine queens a side, where even the first depth has a vast tree of captures", async () => {
  const fen = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1";
  const gui = new Gui();
  gui.send(`position fen ${fen}`);
  for (const go of ["go nodes 1", "go movetime 50", "go infinite\nstop"]) {
    expectSoundSearch(await gui.search(go), gameAt(fen));
  }
});

test.each([
  "rnbqkbnr/pppppppp/8/8/8/4N3/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  "rnbqkbnr/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
])("extra material is played, with chances that add up: %s", async (fen) => {
  const lines = await new Gui().search(
    "setoption name UCI_ShowWDL value true",
    `position fen ${fen}`,
    "go depth 3",
  );
  expectSoundSearch(lines, gameAt(fen));
  expect(lines.at(-2)).toMatch(/ wdl \d+ \d+ \d+ /);
});

test("thirty-six queens against a bare king are not taken for a proven win", async () => {
  const fen = "7k/8/QQQQQ1Q1/QQQQ1QQ1/QQQ1QQQ1/QQ1QQQQ1/Q1QQQQQ1/KQQQQQQ1 w";
  const [evaluation] = await new Gui().sync(`position fen ${fen}`, "eval");
  const score = Number(/\d+/.exec(evaluation));
  expect([score > 3000, isDecisive(score)]).toEqual([true, false]);
});

test("a game of 10,000 half-moves is played on, and one of over 20,000 is refused", async () => {
  const gui = new Gui();
  const moves = [...shuffle(10_000), "e2e4"];
  const lines = await gui.search(`position startpos moves ${moves.join(" ")}`, "go depth 5");
  expectSoundSearch(lines, replay(START_FEN, moves, false).value);
  const [refusal] = await gui.sync(`position startpos moves ${shuffle(20_001).join(" ")}`);
  expect(refusal).toContain("20001 half-moves, expected at most 20000");
});

test("a search ends at the maximum depth, without reporting every depth that races by", async () => {
  const fen = "k7/8/8/8/8/8/8/K7 w - - 0 1";
  const lines = await new Gui().search(`position fen ${fen}`, "go depth 100000");
  expectSoundSearch(lines, gameAt(fen));
  const infos = scoredInfos(lines);
  expect(infos.at(-1).depth).toBeGreaterThanOrEqual(MAX_PLY - 1);
  expect(infos.length).toBeLessThanOrEqual(22 + infos.at(-1).time / 20);
});

test("a hundred lines that race through the depths come at a rate that a GUI can read", async () => {
  const fen = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1";
  const lines = await new Gui().search(
    "setoption name MultiPV value 100",
    `position fen ${fen}`,
    "go depth 40",
  );
  const last = scoredInfos(lines).at(-1);
  expect([last.depth, last.multipv]).toEqual([40, 100]);
  expect(lines.length).toBeLessThanOrEqual(510 + last.time * 0.51);
});

test.runIf(process.platform === "linux")("a smaller Hash gives the memory back", async () => {
  const gui = new Gui();
  async function megabytesWith(hash) {
    await gui.search(`setoption name Hash value ${hash}`, "go depth 2");
    return /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${gui.child.pid}/status`, "utf8"))[1] / 1024;
  }
  gui.send("setoption name Threads value 2");
  const large = await megabytesWith(400);
  // V8 unmaps it on another thread.
  await expect.poll(() => megabytesWith(16), { timeout: 60_000 }).toBeLessThan(large - 300);
  expect(gui.lines.join()).not.toContain("ERROR");
});

describe.runIf(process.platform === "linux")("under a limit on address space", () => {
  test("the engine runs, and more threads than fit get a message and change nothing", async () => {
    const gui = new Gui("", "-v 12000000");
    const [message] = await gui.sync("setoption name Threads value 128");
    expect(message).toMatch(/^info string ERROR: .*ulimit -v.*keeping 16 MB of hash with 1 thread/);
    const lines = await gui.search(
      "setoption name Hash value 64",
      "setoption name Hash value 1",
      "go depth 9",
    );
    expect([lines.join().includes("ERROR"), scoredInfos(lines).at(-1).depth]).toEqual([false, 9]);
  });

  test("too low for any memory, a search gets a message and a legal move", async () => {
    const lines = await new Gui("", "-v 4000000").search("go depth 9");
    expect(lines).toContainEqual(expect.stringMatching(/^info string ERROR: .*ulimit -v/));
    expectSoundSearch(lines, gameAt(START_FEN));
  });
});

test("limits past 2^32 do not wrap around", async () => {
  const gui = new Gui();
  for (const limit of ["nodes", "movetime", "wtime", "wtime 1000000000 winc"]) {
    for (const value of [2 ** 31, 2 ** 32 + 1, "99999999999999999999999"]) {
      const lines = await gui.search(`go depth 7 ${limit} ${value}`);
      expect(scoredInfos(lines).at(-1).depth, `${limit} ${value}`).toBe(7);
    }
  }
});

test("a Hash that cannot be had gets a message, and the old table stays with all it knows", async () => {
  const secondSearch = async (...between) => {
    const gui = new Gui("process.constrainedMemory = () => 256 << 20");
    await gui.search("go depth 8");
    const said = await gui.sync(...between);
    return { said, nodes: scoredInfos(await gui.search("go depth 8")).at(-1).nodes };
  };
  expect(await secondSearch("setoption name Hash value 2048")).toEqual({
    said: [expect.stringMatching(/^info string ERROR: cannot have 2048 MB.*not enough memory/), "readyok"],
    nodes: (await secondSearch()).nodes,
  });
});

test.skipIf(process.platform === "win32").each([0, 1])(
  "when worker %i of two dies, the GUI is told, gets a legal move, and can go on",
  async (index) => {
    const gui = new Gui(`
      const workers = [];
      process.on("worker", (worker) => workers.push(worker));
      process.on("SIGUSR2", () => workers[${index}].terminate().then(() => console.log("killed")));
    `);
    gui.send("setoption name Threads value 2", "go infinite");
    await gui.until(/^info depth 5/);
    gui.child.kill("SIGUSR2");
    await gui.until(/^killed/);
    await gui.search("stop");
    expect(gui.lines).toContainEqual(expect.stringMatching(/^info string ERROR: .*thread/));
    expectSoundSearch(gui.lines, gameAt(START_FEN));
    expect(scoredInfos(await gui.search("go depth 6")).at(-1).depth).toBe(6);
  },
);
