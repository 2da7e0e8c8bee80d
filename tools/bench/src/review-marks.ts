// Holds the review's blunders against Stockfish's on club games, and counts what the closer looks cost.
// The limits were tuned on the games that --skip leaves out. --audit N gives all of every Nth game the full search too, to check the screens.
// The folder CACHE holds both engines' lines, so a run goes on where it stopped. Delete an engine's file when it changes.
// Usage: npx tsx tools/bench/src/review-marks.ts games.pgn CACHE [--games N] [--skip N] [--nodes N] [--audit N]
//   [--reference-nodes N] [--reference-scale N] [--ferz PATH] [--stockfish PATH]
import { createReadStream, mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import {
  type Engine,
  endOfLine,
  getStates,
  type MoveReview,
  reviewGame,
  stateAt,
  streamTrees,
} from "@ferz/api";
import { SCALES } from "@ferz/api/judge";
import { UciAnalyser } from "@ferz/api/uci-analyser";
import { unwrap } from "@ferz/types";
import { commandFor, type EngineCommand, findStockfish } from "@ferz/uci/client";
import { cached } from "./cached-engine";
import { FERZ, startReady } from "./measure";
import { plainly, screened } from "./review-reference";

const CLUB_ELO = { from: 1400, to: 2000 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "100" },
    skip: { type: "string", default: "50" },
    nodes: { type: "string", default: "200000" },
    audit: { type: "string" },
    "reference-nodes": { type: "string", default: "1000000" },
    "reference-scale": { type: "string", default: String(SCALES.stockfish) },
    ferz: { type: "string" },
    stockfish: { type: "string" },
  },
});
const [file, cache] = positionals;
const nodes = Number(values.nodes);
mkdirSync(cache, { recursive: true });

const analyserOf = async (command: EngineCommand): Promise<UciAnalyser> =>
  new UciAnalyser(
    await startReady(command),
    () => startReady(command),
    () => Infinity,
  );
const engines = [
  await analyserOf(values.ferz ? commandFor(values.ferz) : FERZ),
  await analyserOf(unwrap(findStockfish(values.stockfish))),
];
const ferz = cached(engines[0], join(cache, "ferz.jsonl"));
const reference = {
  engine: cached(engines[1], join(cache, "stockfish.jsonl")),
  scale: Number(values["reference-scale"]),
};

const spent = { plain: 0, all: 0 };
const counted: Pick<Engine, "analyse" | "clear"> = {
  clear: () => engines[0].clear(),
  analyse(state, options = {}) {
    spent.all += options.nodes ?? 0;
    if (options.nodes === nodes) spent.plain += nodes;
    return ferz.analyse(state, options);
  },
};

interface Verdicts {
  readonly ours: MoveReview;
  readonly theirs: MoveReview;
  readonly isScreened: boolean;
  /** The full search's, of a screened move. */
  readonly audit?: MoveReview;
}
const verdicts: Verdicts[] = [];
const isBlunder = (review?: MoveReview): boolean => review?.judgement === "blunder";

function tally(some: readonly Verdicts[], side: "ours" | "theirs"): string {
  const counts = ["blunder", "mistake", "inaccuracy", undefined].map(
    (kind) => `${kind ?? "no error"} ${some.filter((each) => each[side].judgement === kind).length}`,
  );
  return `${some.length}: ${counts.join(", ")}`;
}

function report(games: number): void {
  const full = verdicts.filter(({ isScreened }) => !isScreened).length;
  const cost = (spent.all / spent.plain).toFixed(2);
  console.log(`${games} games, ${verdicts.length} moves, ${full} searched in full; ${cost} times the nodes`);
  const blunders = verdicts.filter(({ theirs }) => isBlunder(theirs));
  console.log(`  Ferz on Stockfish's blunders, ${tally(blunders, "ours")}`);
  for (const kind of ["blunder", "mistake", "inaccuracy"]) {
    const marked = verdicts.filter(({ ours }) => ours.judgement === kind);
    console.log(`  Stockfish on Ferz's "${kind}", ${tally(marked, "theirs")}`);
  }
  const audited = verdicts.filter(({ audit }) => audit);
  const hidden = audited.filter(({ theirs, audit }) => isBlunder(audit) && !isBlunder(theirs));
  const invented = audited.filter(({ theirs, audit }) => isBlunder(theirs) && !isBlunder(audit));
  if (values.audit)
    console.log(
      `  In ${audited.length} audited moves, the screens hid ${hidden.length} blunders and invented ${invented.length}`,
    );
}

let games = -Number(values.skip);
for await (const { tree } of streamTrees(createReadStream(file))) {
  const isClub = (elo: string): boolean => Number(elo) >= CLUB_ELO.from && Number(elo) <= CLUB_ELO.to;
  if (!tree || ![tree.tags.WhiteElo, tree.tags.BlackElo].every(isClub) || ++games <= 0) continue;
  const { moves } = await reviewGame(tree, { engine: counted, nodes });
  const states = getStates(stateAt(tree, endOfLine(tree))).slice(1);
  for (const [ply, ours] of moves.entries()) {
    const inFull = (): Promise<MoveReview> =>
      plainly(reference.engine, states[ply], Number(values["reference-nodes"]), reference.scale);
    const settled = await screened(reference, states[ply], isBlunder(ours));
    const audit = settled && games % Number(values.audit) === 0 ? await inFull() : undefined;
    verdicts.push({ ours, theirs: settled ?? (await inFull()), isScreened: Boolean(settled), audit });
  }
  report(games);
  if (games === Number(values.games)) break;
}
await Promise.all(engines.map((engine) => engine.dispose()));
