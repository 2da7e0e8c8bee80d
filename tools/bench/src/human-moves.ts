// How like people the strength levels play, on the games that `train human` holds out, with Stockfish beside them.
// The folder CACHE holds the review's searches, so a run goes on where it stopped. Delete it when the search changes.
// Usage: npx tsx tools/bench/src/human-moves.ts games.pgn CACHE [--reviewed N] [--nodes N]
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { applyMove, createEngine, createInitialGameState, reviewGame } from "@ferz/api";
import { formatFen } from "@ferz/board";
import { humanModel, limitedTo, startEngine } from "@ferz/engine";
import { chancesOf, depthFor, levelAt } from "@ferz/human";
import { formatUciMove } from "@ferz/notation";
import { type Decision, decisionsOf, ratedGames } from "@ferz/train/rated-games";
import { unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { cached } from "./cached-engine";
import { decidingDepth, LOWEST_ELO } from "./limited-stockfish";
import { percentile, startReady } from "./measure";

const BANDS = [1200, 1600, 2000];
const BAND_REACH = 100;
const FIRST_MOVE = 6;
const STOCKFISH_POSITIONS = 1500;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { reviewed: { type: "string", default: "2000" }, nodes: { type: "string", default: "20000" } },
});
const [file, cache] = positionals;
mkdirSync(cache, { recursive: true });

const decisions: Decision[] = [];
for await (const game of ratedGames([file]))
  if (game.isHeldOut && game.isKnownSlow)
    decisions.push(...decisionsOf(game).filter(({ game }) => game.position.fullmoves >= FIRST_MOVE));

const engine = startEngine();
const model = await humanModel();
const reviewer = cached(createEngine(), join(cache, "review.jsonl"));
const stockfish = await startReady(unwrap(findStockfish()));

const spread = <T>(items: readonly T[], count: number): T[] =>
  items.filter((_, index) => (index * count) % items.length < count);

async function percentOf<T>(items: readonly T[], holds: (item: T) => Promise<boolean>): Promise<number> {
  let count = 0;
  for (const item of items) if (await holds(item)) count++;
  return (100 * count) / items.length;
}

const milliseconds: number[] = [];
async function levelMove({ game }: Decision, elo: number): Promise<Decision["move"]> {
  const started = performance.now();
  const { report, fault } = await limitedTo(elo, engine, 1).search({ game, limits: {} });
  if (fault) throw new Error(fault);
  milliseconds.push(performance.now() - started);
  return report.lines[0].moves[0];
}

async function isFirstChoice({ game, move }: Decision, elo: number): Promise<boolean> {
  const level = levelAt(elo);
  const survey = await engine.survey({ game, limits: {} }, depthFor(game.position, level, 0.5));
  const chances = chancesOf(model, game.position, survey, level);
  return survey.moves[chances.indexOf(Math.max(...chances))] === move;
}

async function isStockfishMove({ game, move }: Decision, elo: number): Promise<boolean> {
  const answer = await stockfish.go(
    { fen: formatFen(game.position), moves: [] },
    { depth: decidingDepth(elo) },
  );
  return unwrap(answer).bestMove === formatUciMove(move, false);
}

async function isBlunder({ game }: Decision, move: Decision["move"]): Promise<boolean> {
  const { state } = applyMove(createInitialGameState(formatFen(game.position)), formatUciMove(move, false));
  const { moves } = await reviewGame(state, { engine: reviewer, nodes: Number(values.nodes) });
  return moves[0].judgement === "blunder";
}

const rows: Record<string, number>[] = [];
for (const elo of BANDS) {
  const band = decisions.filter(({ rating }) => Math.abs(rating - elo) <= BAND_REACH);
  const reviewed = spread(band, Number(values.reviewed));
  const stockfishElo = Math.max(elo, LOWEST_ELO);
  unwrap(stockfish.setOption("UCI_LimitStrength", true));
  unwrap(stockfish.setOption("UCI_Elo", stockfishElo));
  rows.push({
    level: elo,
    positions: band.length,
    "plays their move, %": await percentOf(band, async (each) => (await levelMove(each, elo)) === each.move),
    "first choice, %": await percentOf(band, (each) => isFirstChoice(each, elo)),
    "Stockfish, %": await percentOf(spread(band, STOCKFISH_POSITIONS), (each) =>
      isStockfishMove(each, stockfishElo),
    ),
    "their blunders, %": await percentOf(reviewed, (each) => isBlunder(each, each.move)),
    "its blunders, %": await percentOf(reviewed, async (each) => isBlunder(each, await levelMove(each, elo))),
  });
}
console.table(
  rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(1))])),
  ),
);
const [median, slowest] = [50, 99.9].map((percent) => percentile(milliseconds, percent).toFixed(1));
console.log(
  `Against ${stockfish.name}. A move of Ferz's took ${median} ms, and ${slowest} at the 99.9th percentile.`,
);
await stockfish.quit();
