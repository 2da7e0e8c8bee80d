// `ferz perft --suite` on 3,000 tiny counts, against Stockfish given the same counts at once on its input.
// Each time is that of the whole process. Argument: a path to Stockfish.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { FERZ, interleave, millisecondsOf, printRatio } from "./measure";

const POSITIONS = 1000;
const DEPTHS = [1, 2, 3];

const fixtures = readFileSync(join(import.meta.dirname, "../../../perft-data/random.epd"), "utf8")
  .split("\n")
  .filter((line) => line.includes(`;D${DEPTHS.length} `));
const lines = Array.from({ length: POSITIONS }, (_, index) => fixtures[index % fixtures.length]);
const input = lines
  .flatMap((line) => [`position fen ${line.split(";")[0]}`, ...DEPTHS.map((depth) => `go perft ${depth}`)])
  .join("\n");

const directory = mkdtempSync(join(tmpdir(), "ferz-perft-"));
const suite = join(directory, "suite.epd");
writeFileSync(suite, lines.join("\n"));
const stockfish = unwrap(findStockfish(process.argv[2]));
const args = [...(FERZ.args ?? []), "perft", String(DEPTHS.length), "--suite", suite];
const [ours, theirs] = await interleave(
  7,
  () => millisecondsOf(async () => execFileSync(FERZ.command, args, { stdio: "pipe" })),
  () => millisecondsOf(async () => execFileSync(stockfish.command, { input, maxBuffer: 1 << 26 })),
);
printRatio(`${POSITIONS * DEPTHS.length} counts`, ours, "Stockfish", theirs, "ms");
rmSync(directory, { recursive: true });
