import { DRAW, type Score, TABLEBASE_WIN } from "@ferz/types";

/** The result for the side to move, if the last move reset the fifty-move count. Negating it changes sides. */
export enum Wdl {
  Loss = -2,
  /** A loss that the fifty-move rule saves. */
  BlessedLoss = -1,
  Draw = 0,
  /** A win that the fifty-move rule spoils. */
  CursedWin = 1,
  Win = 2,
}

export const hangsOnFiftyMoves = (wdl: Wdl): boolean => wdl === Wdl.CursedWin || wdl === Wdl.BlessedLoss;

/** A cursed win is worth one centipawn: it is a draw, but one in which only the opponent can go wrong. */
export function scoreOf(wdl: Wdl, fiftyMoveRule: boolean): Score {
  if (wdl === Wdl.Draw) return DRAW;
  return Math.sign(wdl) * (fiftyMoveRule && hangsOnFiftyMoves(wdl) ? 1 : TABLEBASE_WIN);
}
