import type { Position } from "@ferz/board";
import { countOnes, isDecisive, type Score } from "@ferz/types";

/** Per mille, for the side to move. The three add up to 1000. */
export interface WinDrawLoss {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

/** The chance of winning is a logistic curve of the score, in centipawns. */
export interface WinCurve {
  /** The score that wins half its games. */
  readonly midpoint: number;
  readonly spread: number;
}

/** The curve for a board of two kings, and for a full one. Between them it is interpolated. */
export interface WinModel {
  readonly empty: WinCurve;
  readonly full: WinCurve;
}

/** From `train win-model`: see docs/training.md. */
const MODEL: WinModel = { empty: { midpoint: 132, spread: 20 }, full: { midpoint: 76, spread: 45 } };

export function winChance({ empty, full }: WinModel, score: Score, pieceCount: number): number {
  const fullness = Math.min((pieceCount - 2) / 30, 1);
  const midpoint = empty.midpoint + (full.midpoint - empty.midpoint) * fullness;
  const spread = empty.spread + (full.spread - empty.spread) * fullness;
  return 1 / (1 + Math.exp((midpoint - score) / spread));
}

export function winDrawLoss(score: Score, position: Position): WinDrawLoss {
  if (isDecisive(score)) return score > 0 ? { win: 1000, draw: 0, loss: 0 } : { win: 0, draw: 0, loss: 1000 };
  const pieceCount = countOnes(position.occupied());
  const win = Math.round(1000 * winChance(MODEL, score, pieceCount));
  const loss = Math.round(1000 * winChance(MODEL, -score, pieceCount));
  return { win, draw: 1000 - win - loss, loss };
}
