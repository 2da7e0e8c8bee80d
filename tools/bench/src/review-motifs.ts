// Gives the review the mistake that starts each of Lichess's puzzles, and holds its motifs against the puzzle's themes.
// The detectors were tuned on the even rows. The cache holds the engine's lines: delete it when the engine changes.
// Usage: npx tsx tools/bench/src/review-motifs.ts puzzles.csv CACHE [--rows even|odd] [--puzzles N] [--nodes N]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { applyMove, createEngine, createInitialGameState, type Motif, reviewGame } from "@ferz/api";
import { MOTIF_NAMES } from "@ferz/api/words";
import { cached } from "./cached-engine";

const TARGETS: readonly Motif[] = [
  "fork",
  "pin",
  "skewer",
  "hangingPiece",
  "discoveredAttack",
  "backRankMate",
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: "string", default: "odd" },
    puzzles: { type: "string", default: "2000" },
    nodes: { type: "string", default: "30000" },
  },
});
const [file, cache] = positionals;
const rows = readFileSync(file, "utf8")
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .filter((_, index) => index % 2 === (values.rows === "odd" ? 1 : 0))
  .slice(0, Number(values.puzzles));

const ferz = createEngine();
const options = { engine: cached(ferz, cache), nodes: Number(values.nodes) };
const labels: { readonly ours: readonly string[]; readonly theirs: readonly string[] }[] = [];
for (const row of rows) {
  const [fen, moves, , themes] = row.split(",");
  const { state } = applyMove(createInitialGameState(fen), moves.split(" ")[0]);
  const [{ motifs = [] }] = (await reviewGame(state, options)).moves;
  labels.push({ ours: motifs, theirs: themes.split(" ") });
}
await ferz.dispose();

function report(name: string, motifs: readonly string[]): void {
  const pairs = labels.flatMap(({ ours, theirs }) =>
    motifs.map((motif) => [ours.includes(motif), theirs.includes(motif)]),
  );
  const both = pairs.filter(([ours, theirs]) => ours && theirs).length;
  const share = (side: number): string => {
    const total = pairs.filter((pair) => pair[side]).length;
    return `${((100 * both) / total).toFixed(1)}% of ${total}`;
  };
  console.log(`${name}: precision ${share(0)}, recall ${share(1)}`);
}
for (const motif of Object.keys(MOTIF_NAMES)) report(motif, [motif]);
report(`${TARGETS.join(", ")} together`, TARGETS);
