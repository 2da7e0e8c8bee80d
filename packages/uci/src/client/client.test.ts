import { unwrap } from "@ferz/types";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { UciClient } from "./client";
import { parseInfo } from "./info";
import { commandFor, findNpmStockfish, findStockfish } from "./locate";
import { parseOption, setOptionLine } from "./options";
import { scripted } from "./testing";
import { Transcript } from "./transcript";

async function start(command) {
  const client = unwrap(await UciClient.start(command));
  onTestFinished(() => client.quit());
  return client;
}

test.each([
  ["the usual", () => unwrap(findStockfish())],
  ["the npm package's", findNpmStockfish],
])("%s Stockfish searches and counts", async (_, find) => {
  const stockfish = await start(find());
  expect(stockfish.name).toMatch(/^Stockfish/);
  expect(stockfish.setOption("uci_elo", 1200).error).toMatch(/from 13[25]0 to \d+ for UCI_Elo, not "1200"/);

  const answer = unwrap(await stockfish.go({ fen: "7k/8/6K1/8/8/8/8/R7 w - - 0 1" }, { depth: 3 }));
  expect(answer).toMatchObject({ bestMove: "a1a8", info: { depth: 3, score: { mate: 1 }, pv: ["a1a8"] } });
  const counts = unwrap(await stockfish.perft({ moves: ["e2e4"] }, 2));
  expect([counts.nodes, counts.moves.size, counts.moves.get("d7d5")]).toEqual([600n, 20, 31n]);
});

test("lines split across chunks are read whole", async () => {
  const answer = await (await start(scripted("chunked"))).go({}, { nodes: 1 });
  expect(answer.value).toMatchObject({ bestMove: "g1f3", info: { depth: 7, score: { cp: 12 } } });
});

test("a crash carries the exit code and the last error, and every later call repeats it", async () => {
  const client = await start(scripted("crash"));
  const error = { kind: "crash", how: "exit code 3", lastError: "assertion failed: king is missing" };
  expect(await client.go({}, { nodes: 1 })).toEqual({ ok: false, error });
  expect(await client.ready()).toEqual({ ok: false, error });
});

test.each([
  ["silent", 200, "silence"],
  ["endless-line", Infinity, "endless-output"],
])("%s is given up on", async (behaviour, timeout, kind) => {
  const client = await start(scripted(behaviour));
  expect((await client.go({}, { nodes: 1 }, { timeout })).error).toMatchObject({ kind, awaited: "bestmove" });
  expect(client.alive).toBe(false);
});

test("an engine that searches when asked for perft is stopped", async () => {
  expect((await (await start(scripted())).perft({}, 1)).error).toEqual({
    kind: "unsupported",
    command: "go perft",
  });
});

test("a missing program is named", async () => {
  expect((await UciClient.start(commandFor("./no-such-engine"))).error).toMatchObject({
    kind: "cannot-start",
    reason: "no such file",
  });
  expect(findStockfish("./no-such-engine").error).toBe("no Stockfish at ./no-such-engine");
});

test("options are checked against what was advertised, and sent in the engine's spelling", () => {
  const options = [
    "option name Move Overhead type spin default 10 min 0 max 5000",
    "option name Style type combo default Very Solid var Very Solid var Risky",
    "option name Ponder type check default false",
    "option\tname Book File type string default <empty>",
    "option name Clear Hash type button",
  ].map(parseOption);
  const line = (name, value) => setOptionLine(options, name, value).value;
  expect(line("move overhead", 50)).toBe("setoption name Move Overhead value 50");
  expect(line("Style", "very solid")).toBe("setoption name Style value Very Solid");
  expect(line("Ponder", "TRUE")).toBe("setoption name Ponder value true");
  expect(line("Clear Hash", "")).toBe("setoption name Clear Hash");
  const refused = [
    ["Move Overhead", 5001],
    ["Move Overhead", 1.5],
    ["Style", "Wild"],
    ["Ponder", "yes"],
    ["Book File", "a\nquit"],
    ["Hash", 1],
  ];
  for (const [name, value] of refused) expect(line(name, value)).toBeUndefined();
});

test("info lines skip what they do not know", () => {
  expect(
    parseInfo("info depth 9 wdl 1 2 3 score cp -31 upperbound pv e2e4 e7e8q nodes 5 string depth 2"),
  ).toEqual({
    depth: 9,
    score: { cp: -31 },
    bound: "upper",
    pv: ["e2e4", "e7e8q"],
    nodes: 5,
    string: "depth 2",
  });
  fc.assert(fc.property(fc.string(), (text) => parseInfo(`info ${text}`) !== undefined));
});

test("a transcript keeps its beginning and its end", () => {
  const transcript = new Transcript();
  for (let line = 0; line < 100_000; line++) transcript.add("<", String(line));
  const lines = transcript.toString().split("\n");
  expect(lines.length).toBeLessThan(10_000);
  expect([lines[0], lines.at(-1)]).toEqual(["< 0", "< 99999"]);
  expect(lines).toContain(`(${100_001 - lines.length} lines left out)`);
});
