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
  type Bitboard,
  contains,
  destination,
  div,
  kindOf,
  type Move,
  MoveKind,
  max,
  min,
  NO_MOVE,
  origin,
  packMove,
  promotedRole,
  Role,
  type Square,
  unpackMove,
} from "@ferz/types/core";
import type { Context } from "./context";
import { history } from "./history";
import { tuning } from "./tuning";

enum Stage {
  HashMove,
  GenerateNoisy,
  GoodNoisy,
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
  /** Moves from `cursor` on carry their score in the high sixteen bits. Bad noisy ones collect at the front. */
  private readonly list: MoveList = new MoveList();
  private cursor: i32 = 0;
  private badCount: i32 = 0;

  startAll(hashMove: Move): void {
    this.start(hashMove, Quiets.All, true);
  }

  /** Leaves out the captures and promotions that seem to lose material. */
  startGoodNoisy(hashMove: Move, quiets: Quiets): void {
    this.start(hashMove, quiets, false);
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
      this.stage = this.wantsBadNoisy || this.quiets !== Quiets.None ? Stage.GenerateQuiets : Stage.Done;
    }
    if (this.stage === Stage.GenerateQuiets) {
      this.stage = Stage.Quiets;
      if (this.quiets === Quiets.All) this.generateQuiets(position, context);
      if (this.quiets === Quiets.Checks) generateLikelyChecks(position, context.checks, this.list);
    }
    if (this.stage === Stage.Quiets) {
      while (this.quiets === Quiets.All && this.cursor < this.list.length) {
        const move = this.takeBest();
        if (move !== this.hashMove) return move;
      }
      // Checks are too few to be worth sorting.
      while (this.quiets === Quiets.Checks && this.cursor < this.list.length) {
        const move = unpackMove(this.list.moves[this.cursor++]);
        if (context.checks.includes(position, move) && move !== this.hashMove) return move;
      }
      this.stage = this.wantsBadNoisy ? Stage.BadNoisy : Stage.Done;
      this.cursor = 0;
    }
    if (this.stage === Stage.BadNoisy && this.cursor < this.badCount) return this.list.at(this.cursor++);
    return NO_MOVE;
  }

  private start(hashMove: Move, quiets: Quiets, wantsBadNoisy: boolean): void {
    this.stage = Stage.HashMove;
    this.hashMove = hashMove;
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
        tuning.captureGainWeight * immediateGain(position, move) + (history.ofNoisy(position, move) >> 1),
      );
    }
  }

  private generateQuiets(position: Position, context: Context): void {
    const list = this.list;
    generate<MoveList>(position, Moves.Quiet, list);
    for (let i = this.cursor, end = list.length; i < end; i++) {
      const move = list.at(i);
      const score = history.ofQuiet(position, context, move) + tacticalBonus(position, context, move);
      // Halved, the score fits in sixteen bits.
      list.moves[i] = packMove(move, score >> 1);
    }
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

/**
 * For fleeing from a cheaper attacker, or giving check from a safe square; against walking into such an attacker.
 * @inline
 */
function tacticalBonus(position: Position, context: Context, move: Move): i32 {
  const role = position.roleAt(origin(move));
  const unsafe = context.threats.unsafeFor(role);
  const safeChecks = context.checks.squaresFor(role) & ~context.threats.all;
  return (
    countAt(unsafe, origin(move)) * tuning.escapeBonus -
    countAt(unsafe, destination(move)) * tuning.unsafeSquareMalus +
    countAt(safeChecks, destination(move)) * tuning.safeCheckBonus
  );
}

/** One or zero, to multiply by: a branch around the bonus could not be predicted. */
function countAt(squares: Bitboard, square: Square): i32 {
  return contains(squares, square) ? 1 : 0;
}

/** A capture with a good history may give up a little material. */
function isPromising(position: Position, move: Move): boolean {
  if (kindOf(move) === MoveKind.Promotion && promotedRole(move) !== Role.Queen) return false;
  return exchangeAtLeast(
    position,
    move,
    -div(history.ofNoisy(position, move), tuning.goodCaptureHistoryPerCentipawn),
  );
}
