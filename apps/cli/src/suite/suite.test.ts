import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readEpd } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { PUBLIC_DATA } from "@ferz/types/testing";
import { findStockfish } from "@ferz/uci/client";
import { expect, test } from "vitest";
import { ferz, scratchDirectory } from "../testing";
import { describeGoal, parseProblem } from "./problem";

const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
const SUITE = `${BACK_RANK} bm Ra8 #; id "right";
${BACK_RANK} bm Ra7, Ra6; id "wrong"; c0 "Ra7=10, Ra8#=3";
${BACK_RANK} am Ra7;
${BACK_RANK} am Ra8;
7k/8/5K2/8/8/8/8/R7 w - - dm 2;
7k/8/5K2/8/8/8/8/R7 w - - bm #1; id "too long";
7k/8/6K1/8/8/8/8/R7 b - - bm #-1;
`;

function saved(name, text) {
  const file = join(scratchDirectory(), name);
  writeFileSync(file, text);
  return file;
}

test("misses are listed, then the totals", async () => {
  const { code, stdout } = await ferz(["suite", saved("a.epd", SUITE), "--depth", "8"]);
  expect([code, ...stdout.split("\n")]).toEqual([
    0,
    "wrong: expected Ra7 or Ra6, got Ra8# #1 (3 of 10 points)",
    "line 4: expected not Ra8#, got Ra8# #1",
    expect.stringMatching(/^too long: expected #1, got K\w+ #2$/),
    "Ferz solved 4 of 7 (57.1%)",
    "Points: 3 of 10 (30.0%)",
    "Mates of any length: 3 of 3 (100.0%)",
    "",
  ]);
});

const stockfish = findStockfish();

test.runIf(stockfish.ok && !stockfish.value.args?.length)("Stockfish gets the same verdicts", async () => {
  const { stdout } = await ferz([
    "suite",
    saved("a.epd", SUITE),
    "--depth",
    "12",
    "--json",
    "--engine",
    stockfish.value.command,
  ]);
  const { engine, positions } = JSON.parse(stdout);
  expect(engine).toMatch(/Stockfish/);
  expect(positions.map(({ solved }) => solved)).toEqual([true, false, true, false, true, false, true]);
});

test("an engine that crashes fails that position and is started again", async () => {
  const engine = saved(
    "fragile.cjs",
    `require("readline").createInterface(process.stdin).on("line", (line) => {
      if (line.includes("7k/")) process.exit(3);
      console.log({ uci: "uciok", isready: "readyok", go: "bestmove a1a8" }[line.split(" ")[0]] ?? "");
      if (line === "quit") process.exit();
    });`,
  );
  const file = saved("a.epd", `7k/8/5K2/8/8/8/8/R7 w - - dm 2;\n${BACK_RANK} bm Ra8;`);
  const { code, stdout } = await ferz(["suite", file, "--engine", engine]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/^line 1: the engine crashed \(exit code 3\)\n.* solved 1 of 2/),
  ]);
});

test("a line that cannot be used is named and left out, and the rest run", async () => {
  const lines = ['bm Ra8 id "x";', 'id "y";', "bm Qa8;", 'bm Ra8; id "open', "bm Ra8! or Ra7;"];
  const file = saved("a.epd", lines.map((line) => `${BACK_RANK} ${line}`).join("\n"));
  const { code, stdout, stderr } = await ferz(["suite", file, "--depth", "4", "--engine", "ferz"]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/^Ferz.* solved 2 of 2 .*\nLines left out: 3 of 5\n$/),
  ]);
  expect(stderr).toMatch(
    /a.epd:2: there is nothing.*\n.*a.epd:3: Qa8 is not a legal.*\n.*a.epd:4: a quotation/,
  );
});

test.each(["a8 = Q + or a8 = R +", "1. a8=Q/a8=R", '"a8Q, a8R"'])("bm %s names two moves", (moves) => {
  const [record] = unwrap(readEpd(`7k/P7/8/8/8/8/8/K7 w - - bm ${moves};`));
  expect(describeGoal(unwrap(parseProblem(record, {})))).toBe("a8=Q+ or a8=R+");
});

test.each([
  [`${BACK_RANK} id "nothing";`, "a.epd:1: there is nothing to solve"],
  [`${BACK_RANK} dm soon;`, 'a.epd:1: "soon" is not a number of moves to mate'],
  ["", "a.epd holds no positions"],
])("%j is refused before any search", async (text, message) => {
  expect(await ferz(["suite", saved("a.epd", text)])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test.runIf(existsSync(join(PUBLIC_DATA, "suites"))).each([
  ["STS1-STS15_LAN_v3", 1500, 1500],
  ["bratko-kopec", 24, 0],
  ["fine70", 1, 0],
  ["mates2000", 2000, 0],
  ["wacnew", 300, 0],
])("%s loads as it is", (name, count, withPoints) => {
  const records = unwrap(readEpd(readFileSync(join(PUBLIC_DATA, "suites", `${name}.epd`), "utf8")));
  const problems = records.map((record) => unwrap(parseProblem(record, {})));
  expect([problems.length, problems.filter(({ points }) => points.size > 0).length]).toEqual([
    count,
    withPoints,
  ]);
});
