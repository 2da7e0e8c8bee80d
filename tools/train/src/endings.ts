// Samples of endings whose result the tablebases know. Games seldom reach the textbook draws, and the teacher
// misjudges some of them, so here half the lines start from a draw, however rare that is for the material.
import { Position, Undo } from "@ferz/board";
import { legalMoves } from "@ferz/movegen";
import { type Prober, Wdl } from "@ferz/syzygy";
import type { Move, Piece, Random, Score } from "@ferz/types";
import { finishPlacement, isForNetwork, placeMan } from "./core/placement";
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
    const { position, random } = this;
    const pawnsFirst = material.toSorted((one, other) => one - other);
    for (let tries = 0; tries < PLACEMENTS; tries++) {
      position.clear();
      for (const piece of pawnsFirst) placeMan(position, piece, random);
      if (!finishPlacement(position, random)) continue;
      if (!isForNetwork(position)) return undefined;
      const outcome = this.probe();
      if (outcome === undefined || (outcome === 0) === wantsDraw) return outcome;
    }
    return undefined;
  }

  private probe(): Outcome | undefined {
    const wdl = this.prober.wdl(this.position);
    return wdl === undefined ? undefined : Math.trunc(wdl / Wdl.Win) + 0;
  }
}
