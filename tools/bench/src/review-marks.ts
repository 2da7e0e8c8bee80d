// Holds the review's blunders against Stockfish's on club games, and counts what the closer looks cost.
// With --screen, Stockfish first gets that many nodes, and its full number only where the mark is then in doubt.
// The folder CACHE holds both engines' lines, so a run goes on where it stopped. Delete an engine's file when it changes.
// Usage: npx tsx tools/bench/src/review-marks.ts games.pgn CACHE [--games N] [--nodes N] [--reference-nodes N] [--screen N] [--ferz PATH] [--stockfish PATH]
import { createReadStream, mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import {
  type Engine,
  endOfLine,
  type GameState,
  getStates,
  type Line,
  type MoveReview,
  type NotatedMove,
  reviewGame,
  stateAt,
  streamTrees,
} from "@ferz/api";
import { judge, SCALES } from "@ferz/api/judge";
import { UciAnalyser } from "@ferz/api/uci-analyser";
import { unwrap } from "@ferz/types";
import { commandFor, type EngineCommand, findStockfish } from "@ferz/uci/client";
import { cached } from "./cached-engine";
import { FERZ, startReady } from "./measure";

const CLUB_ELO = { from: 1400, to: 2000 };
/** A move's accuracy where it throws away 0.3 and 0.08 of a point. A blunder's is 50. */
const DOUBT = { from: 25, to: 69 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "100" },
    nodes: { type: "string", default: "200000" },
    "reference-nodes": { type: "string", default: "1000000" },
    screen: { type: "string" },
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
const stockfish = cached(engines[1], join(cache, "stockfish.jsonl"));

/** Of the move that led to the state, by one search on each side of it. */
async function plainly(
  engine: Pick<Engine, "analyse">,
  state: GameState,
  nodes: number,
): Promise<MoveReview> {
  const before = state.previous as GameState;
  const lines: Line[] = [];
  for (const each of [before, state])
    for await (const analysis of engine.analyse(each, { nodes })) lines.push(analysis.lines[0]);
  return judge(
    before.turn,
    state.lastMove as NotatedMove,
    [lines[0]],
    lines[1],
    engine === stockfish ? SCALES.stockfish : SCALES.ferz,
  );
}

const isBlunder = ({ judgement }: MoveReview): boolean => judgement === "blunder";

async function reference(state: GameState, isAccused: boolean): Promise<MoveReview> {
  const screened = values.screen && (await plainly(stockfish, state, Number(values.screen)));
  if (screened && (screened.accuracy < DOUBT.from || (screened.accuracy > DOUBT.to && !isAccused)))
    return screened;
  return plainly(stockfish, state, Number(values["reference-nodes"]));
}

const spent = { plain: 0, all: 0 };
const counted: Pick<Engine, "analyse"> = {
  analyse(state, options = {}) {
    spent.all += options.nodes ?? 0;
    if (options.nodes === nodes) spent.plain += nodes;
    return ferz.analyse(state, options);
  },
};

const verdicts: Record<"review" | "plain" | "truth", MoveReview>[] = [];
function figures(kind: "review" | "plain"): string {
  const theirs = verdicts.filter(({ truth }) => isBlunder(truth));
  const ours = verdicts.filter((each) => isBlunder(each[kind]));
  const found = theirs.filter((each) => isBlunder(each[kind])).length;
  const marked = theirs.filter((each) => each[kind].judgement).length;
  const sound = ours.filter(({ truth }) => !truth.judgement).length;
  return `${found} of ${theirs.length} blunders found (${marked} marked at all), ${sound} of ours ${ours.length} no error`;
}

let games = 0;
for await (const { tree } of streamTrees(createReadStream(file))) {
  const isClub = (elo: string): boolean => Number(elo) >= CLUB_ELO.from && Number(elo) <= CLUB_ELO.to;
  if (!tree || ![tree.tags.WhiteElo, tree.tags.BlackElo].every(isClub)) continue;
  const { moves } = await reviewGame(tree, { engine: counted, nodes });
  const states = getStates(stateAt(tree, endOfLine(tree))).slice(1);
  for (const [ply, review] of moves.entries()) {
    const plain = await plainly(ferz, states[ply], nodes);
    verdicts.push({ review, plain, truth: await reference(states[ply], [review, plain].some(isBlunder)) });
  }
  const cost = (spent.all / spent.plain).toFixed(2);
  console.log(`${++games} games, ${verdicts.length} moves: ${figures("review")}, in ${cost} times the nodes`);
  console.log(`  without closer looks: ${figures("plain")}`);
  if (games === Number(values.games)) break;
}
await Promise.all(engines.map((engine) => engine.dispose()));
