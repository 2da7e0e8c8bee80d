// Plays one node-limited match in the arena and in fastchess, and compares games, statistics and speed.
// Usage: npx tsx tools/bench/src/arena-fastchess.ts FASTCHESS BOOK.epd [games] [rounds]
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { readPgn } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { playMatch, temporaryDirectory } from "./arena";
import { interleave, millisecondsOf, printRatio } from "./measure";

const [fastchess, book, games = "200", rounds = "3"] = process.argv.slice(2);
const stockfish = `cmd=${unwrap(findStockfish()).command}`;
const cwd = temporaryDirectory();
const pgn = { ours: join(cwd, "ours.pgn"), theirs: join(cwd, "theirs.pgn") };
const statistics = { ours: "", theirs: "" };

// Equal engines would split every pair, and leave no statistics to compare.
const engines = [
  [stockfish, "name=A", "nodes=1000"],
  [stockfish, "name=B", "nodes=1000", "option.MultiPV=2"],
];

async function playOurs(): Promise<void> {
  rmSync(pgn.ours, { force: true });
  const { elo, normalizedElo, los, pentanomial, sprt } = await playMatch([
    ...engines.flatMap((words) => ["--engine", ...words]),
    ...["--games", games, "--concurrency", "1", "--book", book, "--order", "sequential", "--pgn", pgn.ours],
    ...["--sprt", "elo0=0", "elo1=2"],
  ]);
  const figures = [elo.value, elo.error, normalizedElo.value, normalizedElo.error, 100 * los];
  statistics.ours = [
    ...figures.map((figure) => figure?.toFixed(2)),
    pentanomial.join(", "),
    sprt?.llr.toFixed(2),
  ].join(" | ");
}

async function playTheirs(): Promise<void> {
  rmSync(pgn.theirs, { force: true });
  const args = [
    ...engines.flatMap((words) => ["-engine", ...words]),
    ...["-rounds", String(Number(games) / 2), "-concurrency", "1", "-pgnout", `file=${pgn.theirs}`],
    ...["-openings", `file=${resolve(book)}`, "format=epd", "order=sequential"],
    ...["-sprt", "elo0=0", "elo1=2", "alpha=0.05", "beta=0.05"],
  ];
  const { stdout } = await promisify(execFile)(resolve(fastchess), args, { cwd, maxBuffer: 1 << 28 });
  const report =
    /Elo: (\S+) \+\/- (\S+), nElo: (\S+) \+\/- (\S+)\s+LOS: (\S+).*?Ptnml\(0-2\): \[(.*?)\].*?LLR: (\S+)/gs;
  statistics.theirs = [...stdout.matchAll(report)].at(-1)?.slice(1).join(" | ") ?? "";
}

function gamesIn(file: string): string[] {
  return readPgn(readFileSync(file, "utf8"))
    .map((entry) => unwrap(entry))
    .map(({ tags, moves, result }) => [tags.get("White"), ...moves.map(({ san }) => san), result].join(" "));
}

const gamesAMinute = (play: () => Promise<void>) => async (): Promise<number> =>
  (60_000 * Number(games)) / (await millisecondsOf(play));

const [ours, theirs] = await interleave(Number(rounds), gamesAMinute(playOurs), gamesAMinute(playTheirs));
printRatio("arena", ours, "fastchess", theirs, "games/min");
assert.deepEqual(gamesIn(pgn.ours), gamesIn(pgn.theirs));
assert.equal(statistics.ours, statistics.theirs);
console.log(`the same ${gamesIn(pgn.ours).length} games, and the same statistics: ${statistics.ours}`);
