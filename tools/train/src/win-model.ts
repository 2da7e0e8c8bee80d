// Fits the model behind `UCI_ShowWDL` to engine games, by maximum likelihood.
import { type WinModel, winChance } from "@ferz/eval";
import { gameHistory } from "@ferz/movegen";
import { type PgnError, type PgnGame, replayPgn } from "@ferz/notation";
import { Color, countOnes, ok, type Result, type Score } from "@ferz/types";

export interface Observation {
  readonly score: Score;
  readonly pieceCount: number;
  /** For the mover: 1 is a win, 0 a draw and -1 a loss. */
  readonly outcome: number;
}

/** In centipawns. Beyond it nearly every game is won, and a rare exception would outweigh the rest. */
const LARGEST_SCORE = 600;
const WHITE_OUTCOMES = { "1-0": 1, "1/2-1/2": 0, "0-1": -1 };

/** Reads the scores that the arena and fastchess write after moves, as in `{+0.31/12 0.105s}`. */
export function observationsOf(pgn: PgnGame): Result<Observation[], PgnError> {
  const game = replayPgn(pgn);
  if (!game.ok) return game;
  if (pgn.result === "*") return ok([]);
  const forWhite = WHITE_OUTCOMES[pgn.result];
  const observations = gameHistory(game.value).map(({ position }, ply) => ({
    score: Math.round(100 * Number(/^([+-]?\d+\.\d+)\//.exec(pgn.moves[ply]?.comments?.[0] ?? "")?.[1])),
    pieceCount: countOnes(position.occupied()),
    outcome: position.turn === Color.White ? forWhite : 0 - forWhite,
  }));
  return ok(observations.filter(({ score }) => Math.abs(score) <= LARGEST_SCORE));
}

/** Moves one of the four numbers at a time, in ever smaller steps, for as long as that helps. */
export function fitWinModel(observations: readonly Observation[]): WinModel {
  let best = [128, 64, 128, 64];
  let lowest = surprise(modelOf(best), observations);
  for (let step = 32; step >= 1; ) {
    const before = lowest;
    for (const place of best.keys()) {
      for (const change of [step, -step]) {
        const trial = best.with(place, Math.max(1, best[place] + change));
        const loss = surprise(modelOf(trial), observations);
        if (loss < lowest) [best, lowest] = [trial, loss];
      }
    }
    if (lowest === before) step /= 2;
  }
  return modelOf(best);
}

const modelOf = ([a, b, c, d]: readonly number[]): WinModel => ({
  empty: { midpoint: a, spread: b },
  full: { midpoint: c, spread: d },
});

function surprise(model: WinModel, observations: readonly Observation[]): number {
  let total = 0;
  for (const { score, pieceCount, outcome } of observations) {
    const win = winChance(model, score, pieceCount);
    const loss = winChance(model, -score, pieceCount);
    total -= Math.log([loss, 1 - win - loss, win][outcome + 1]);
  }
  return total;
}
