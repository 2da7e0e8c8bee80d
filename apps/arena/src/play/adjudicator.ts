import type { Position } from "@ferz/board";
import { colorName, opposite, type ReportedScore } from "@ferz/types";
import type { Ending } from "../record/game";
import type { Rules } from "../settings/rules";
import { DRAW, winFor } from "./endings";

/** No score is NaN, which breaks every run. */
function centipawnsOf(score: ReportedScore | undefined): number {
  if (!score) return Number.NaN;
  return "cp" in score ? score.cp : score.mate > 0 ? Infinity : -Infinity;
}

/** Ends a game early by the engines' own scores, where the rules ask for that. */
export class Adjudicator {
  private plies = 0;
  private levelPlies = 0;
  /** By colour, for how many moves running. */
  private readonly behind = [0, 0];
  private readonly ahead = [0, 0];

  constructor(private readonly rules: Rules) {}

  /** Call after each move out of the book, with the position it led to and the mover's score. */
  judge(position: Position, score: ReportedScore | undefined): Ending | undefined {
    const { draw, resign, maxMoves } = this.rules;
    const mover = opposite(position.turn);
    const centipawns = centipawnsOf(score);

    if (resign) {
      this.behind[mover] = centipawns <= -resign.score ? this.behind[mover] + 1 : 0;
      this.ahead[mover] = centipawns >= resign.score ? this.ahead[mover] + 1 : 0;
      const isAgreed = !resign.twosided || this.ahead[position.turn] >= resign.movecount;
      if (this.behind[mover] >= resign.movecount && centipawns < 0 && isAgreed) {
        const reason = `${colorName(position.turn)} wins by adjudication`;
        return { result: winFor(position.turn), termination: "adjudicated-win", reason };
      }
    }
    if (draw) {
      // A capture or a pawn move is progress, and starts the count again.
      if (position.halfmoves === 0) this.levelPlies = 0;
      this.levelPlies = Math.abs(centipawns) <= draw.score ? this.levelPlies + 1 : 0;
      if (position.fullmoves > draw.movenumber && this.levelPlies >= 2 * draw.movecount)
        return { result: DRAW, termination: "adjudicated-draw", reason: "Draw by adjudication" };
    }
    if (maxMoves !== undefined && ++this.plies >= 2 * maxMoves)
      return { result: DRAW, termination: "move-limit", reason: `Draw at the ${maxMoves}-move limit` };
    return undefined;
  }
}
