// Hands out moves best guess first. Each kind is generated only when its turn comes, which it often does not.
import type { Position } from "@ferz/board/core";
import {
  exchangeAtLeast,
  generate,
  generateLikelyChecks,
  immediateGain,
  isLegal,
  MoveList,
  Moves,
} from "@ferz/movegen/core";
import {
  kindOf,
  type Move,
  MoveKind,
  max,
  min,
  NO_MOVE,
  packMove,
  promotedRole,
  Role,
  unpackMove,
} from "@ferz/types/core";
import { type Context, history } from "./history";

enum Stage {
  HashMove,
  GenerateNoisy,
  GoodNoisy,
  Killer,
  GenerateQuiets,
  Quiets,
  BadNoisy,
  Done,
}

/** Which quiet moves are worth searching. */
export enum Quiets {
  None,
  Checks,
  All,
}

export class MovePicker {
  /** May be narrowed at any time. */
  quiets: Quiets = Quiets.All;
  private wantsBadNoisy: boolean = true;
  private stage: Stage = Stage.Done;
  private hashMove: Move = NO_MOVE;
  private killer: Move = NO_MOVE;
  /** Moves from `cursor` on carry their score in the high sixteen bits. Bad noisy ones collect at the front. */
  private readonly list: MoveList = new MoveList();
  private cursor: i32 = 0;
  private badCount: i32 = 0;

  startAll(hashMove: Move, killer: Move): void {
    this.start(hashMove, killer, Quiets.All, true);
  }

  /** Leaves out the captures and promotions that seem to lose material. */
  startGoodNoisy(hashMove: Move, quiets: Quiets): void {
    this.start(hashMove, NO_MOVE, quiets, false);
  }

  /** Whether the last move is already known to hold its own in an exchange, or nearly. */
  gaveGoodNoisy(): boolean {
    return this.stage === Stage.GoodNoisy;
  }

  /** A legal move not given before, or `NO_MOVE`. */
  next(position: Position, context: Context): Move {
    if (this.stage === Stage.HashMove) {
      this.stage = Stage.GenerateNoisy;
      const move = this.hashMove;
      if (move !== NO_MOVE && this.wants(position, context, move) && isLegal(position, move)) return move;
    }
    if (this.stage === Stage.GenerateNoisy) {
      this.stage = Stage.GoodNoisy;
      this.generateNoisy(position);
    }
    if (this.stage === Stage.GoodNoisy) {
      while (this.cursor < this.list.length) {
        const move = this.takeBest();
        if (move === this.hashMove) continue;
        if (isPromising(position, move)) return move;
        this.list.moves[this.badCount++] = move;
      }
      this.stage = this.wantsBadNoisy || this.quiets !== Quiets.None ? Stage.Killer : Stage.Done;
    }
    if (this.stage === Stage.Killer) {
      this.stage = Stage.GenerateQuiets;
      const move = this.killer;
      const isFresh = move !== NO_MOVE && move !== this.hashMove && position.isQuiet(move);
      if (isFresh && this.wants(position, context, move) && isLegal(position, move)) return move;
    }
    if (this.stage === Stage.GenerateQuiets) {
      this.stage = Stage.Quiets;
      if (this.quiets === Quiets.All) this.generateQuiets(position, context);
      if (this.quiets === Quiets.Checks) generateLikelyChecks(position, context.checks, this.list);
    }
    if (this.stage === Stage.Quiets) {
      while (this.quiets === Quiets.All && this.cursor < this.list.length) {
        const move = this.takeBest();
        if (move !== this.hashMove && move !== this.killer) return move;
      }
      // Checks are too few to be worth sorting.
      while (this.quiets === Quiets.Checks && this.cursor < this.list.length) {
        const move = unpackMove(this.list.moves[this.cursor++]);
        if (context.checks.includes(position, move) && move !== this.hashMove && move !== this.killer)
          return move;
      }
      this.stage = this.wantsBadNoisy ? Stage.BadNoisy : Stage.Done;
      this.cursor = 0;
    }
    if (this.stage === Stage.BadNoisy && this.cursor < this.badCount) return this.list.at(this.cursor++);
    return NO_MOVE;
  }

  private start(hashMove: Move, killer: Move, quiets: Quiets, wantsBadNoisy: boolean): void {
    this.stage = Stage.HashMove;
    this.hashMove = hashMove;
    this.killer = killer;
    this.quiets = quiets;
    this.wantsBadNoisy = wantsBadNoisy;
  }

  private wants(position: Position, context: Context, move: Move): boolean {
    if (this.quiets === Quiets.All || !position.isQuiet(move)) return true;
    return this.quiets === Quiets.Checks && context.checks.includes(position, move);
  }

  private generateNoisy(position: Position): void {
    const list = this.list;
    list.clear();
    this.cursor = 0;
    this.badCount = 0;
    generate<MoveList>(position, Moves.Noisy, list);
    for (let i = 0; i < list.length; i++) {
      const move = list.at(i);
      list.moves[i] = packMove(
        move,
        8 * immediateGain(position, move) + (history.ofNoisy(position, move) >> 1),
      );
    }
  }

  private generateQuiets(position: Position, context: Context): void {
    const list = this.list;
    generate<MoveList>(position, Moves.Quiet, list);
    history.scoreQuiets(position, context, list, this.cursor);
  }

  /** One pass of a selection sort, free of branches: the larger entry is carried on, the smaller left behind. */
  private takeBest(): Move {
    const moves = this.list.moves;
    const end = this.list.length;
    let best = moves[this.cursor++];
    for (let i = this.cursor; i < end; i++) {
      const entry = moves[i];
      moves[i] = min(best, entry);
      best = max(best, entry);
    }
    return unpackMove(best);
  }
}

/** A capture with a good history may give up a little material. */
function isPromising(position: Position, move: Move): boolean {
  if (kindOf(move) === MoveKind.Promotion && promotedRole(move) !== Role.Queen) return false;
  return exchangeAtLeast(position, move, -(history.ofNoisy(position, move) >> 6) - 10);
}
