// Scores a move by a small network and a search of the captures after it.
import { type Position, Undo } from "@ferz/board/core";
import { Evaluator } from "@ferz/eval/core";
import { exchangeAtLeast, generate, MoveList, Moves } from "@ferz/movegen/core";
import { MATE, type Move, max, type ObjectArray, objectArray, type Score } from "@ferz/types/core";

const MAX_PLIES = 6;

export class Lookahead {
  private readonly position: Position;
  private readonly evaluator: Evaluator = new Evaluator();
  private readonly undos: ObjectArray<Undo> = objectArray<Undo>(MAX_PLIES + 1);
  private readonly lists: ObjectArray<MoveList> = objectArray<MoveList>(MAX_PLIES + 1);

  constructor(position: Position) {
    this.position = position;
    for (let ply = 0; ply <= MAX_PLIES; ply++) {
      this.undos[ply] = new Undo();
      this.lists[ply] = new MoveList();
    }
  }

  /** Call it whenever the position has changed. */
  refresh(): void {
    this.evaluator.moveRoot(this.position);
  }

  reset(): void {
    this.evaluator.reset(this.position);
  }

  /** For the side that makes it. A score of `alpha` or less is only a bound. */
  score(move: Move, alpha: Score): Score {
    return this.scoreAt(0, move, alpha, MATE);
  }

  private scoreAt(ply: i32, move: Move, alpha: Score, beta: Score): Score {
    const undo = this.undos[ply];
    this.position.make(move, undo);
    this.evaluator.push(undo);
    const score = -this.quiesce(ply + 1, -beta, -alpha);
    this.evaluator.pop();
    this.position.unmake(undo);
    return score;
  }

  private quiesce(ply: i32, alpha: Score, beta: Score): Score {
    const position = this.position;
    const mustEscape = position.inCheck() && ply < MAX_PLIES;
    let best = mustEscape ? -MATE : this.evaluator.evaluate(position);
    if (best >= beta || ply === MAX_PLIES) return best;

    const moves = this.lists[ply];
    moves.clear();
    generate<MoveList>(position, mustEscape ? Moves.All : Moves.Noisy, moves);
    for (let i = 0; i < moves.length && best < beta; i++) {
      if (mustEscape || exchangeAtLeast(position, moves.at(i), 1))
        best = max(best, this.scoreAt(ply, moves.at(i), max(alpha, best), beta));
    }
    return best;
  }
}
