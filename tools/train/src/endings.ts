// Samples of endings whose result the tablebases know. Games seldom reach the textbook draws, and the teacher
// misjudges some of them, so here half the lines start from a draw, however rare that is for the material.
import { Position, Undo } from "@ferz/board";
import { matingScore } from "@ferz/eval/core";
import { legalMoves } from "@ferz/movegen";
import { isInsufficientMaterial } from "@ferz/movegen/core";
import { type Prober, Wdl } from "@ferz/syzygy";
import {
  ALL_SQUARES,
  Color,
  EMPTY,
  type Move,
  NO_PIECE,
  NO_SQUARE,
  opposite,
  type Piece,
  type Random,
  Role,
  roleOf,
  type Score,
} from "@ferz/types";
import { isQuiet } from "./core/quiet";

/** For the side to move: 1, 0 or -1. A win that the fifty-move rule spoils is a draw. */
export type Outcome = number;

export interface Ending {
  /** Valid until the next ending is taken. */
  readonly position: Position;
  readonly outcome: Outcome;
}

/** Placements tried in search of a draw, or of a win. */
const PLACEMENTS = 200;
const LINE_PLIES = 40;
/** Moves looked at in each position. The first that keeps the result is played, and the others are its neighbours. */
const MOVES_SEEN = 4;
/** A win scores at least this, even where the teacher does not see it. */
const LEAST_WIN: Score = 250;

export const endingLabel = (outcome: Outcome, teacherScore: Score): Score =>
  outcome === 0 ? 0 : outcome * Math.max(outcome * teacherScore, LEAST_WIN);

export class EndingLines {
  private readonly position = new Position();
  private readonly undo = new Undo();

  constructor(
    private readonly prober: Prober,
    private readonly random: Random,
  ) {}

  /** The quiet positions along a random line that keeps the result, and beside it. It ends when the material changes. */
  *line(material: readonly Piece[]): Generator<Ending> {
    const { position, undo } = this;
    let outcome = this.findStart(material, this.random.below(2) === 0);
    for (let ply = 0; outcome !== undefined && ply < LINE_PLIES; ply++) {
      const moves = legalMoves(position).filter((move) => position.isQuiet(move));
      let keeping: Move | undefined;
      for (let seen = 0; moves.length > 0 && (seen < MOVES_SEEN || keeping === undefined); seen++) {
        const [move] = moves.splice(this.random.below(moves.length), 1);
        position.make(move, undo);
        const reply = this.probe();
        if (reply !== undefined && isQuiet(position)) yield { position, outcome: reply };
        position.unmake(undo);
        if (reply === -outcome) keeping ??= move;
      }
      if (keeping === undefined) return;
      position.make(keeping, undo);
      outcome = 0 - outcome;
    }
  }

  private findStart(material: readonly Piece[], wantsDraw: boolean): Outcome | undefined {
    for (let tries = 0; tries < PLACEMENTS; tries++) {
      if (!this.place(material) || !isQuiet(this.position)) continue;
      // The network is not asked about these.
      if (matingScore(this.position) !== 0 || isInsufficientMaterial(this.position)) return undefined;
      const outcome = this.probe();
      if (outcome === undefined || (outcome === 0) === wantsDraw) return outcome;
    }
    return undefined;
  }

  /** False if the side to move could take the king. */
  private place(material: readonly Piece[]): boolean {
    const { position, random } = this;
    position.clear();
    for (const piece of material) {
      const squares = roleOf(piece) === Role.Pawn ? ALL_SQUARES.slice(8, 56) : ALL_SQUARES;
      const free = squares.filter((square) => position.pieceAt(square) === NO_PIECE);
      position.put(piece, free[random.below(free.length)]);
    }
    position.turn = random.below(2) === 0 ? Color.White : Color.Black;
    position.enPassant = NO_SQUARE;
    position.refresh();
    return (
      (position.attackers(position.kingOf(opposite(position.turn)), position.occupied()) &
        position.ours()) ===
      EMPTY
    );
  }

  private probe(): Outcome | undefined {
    const wdl = this.prober.wdl(this.position);
    return wdl === undefined ? undefined : Math.trunc(wdl / Wdl.Win) + 0;
  }
}
