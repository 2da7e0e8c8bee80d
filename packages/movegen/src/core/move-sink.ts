import {
  type Bitboard,
  countOnes,
  EMPTY,
  first,
  type I32Array,
  i32Array,
  type Move,
  moveOf,
  offsetBy,
  promotionOf,
  Role,
  type Square,
  withoutFirst,
} from "@ferz/types/core";

/**
 * No game reaches more than 218, but a set-up position may hold any material. Eight moves for each square
 * is always enough: a knight has eight, and other pieces reach a square from eight directions.
 */
export const MAX_MOVES = 512;

/** Where the generator puts moves. WebAssembly gets a copy of the generator for each kind of sink. */
export interface MoveSink {
  add(move: Move): void;
  addFrom(from: Square, targets: Bitboard): void;
  /** Each pawn reaches its target by the same `offset`. */
  addPawnMoves(targets: Bitboard, offset: i32): void;
  addPromotions(targets: Bitboard, offset: i32): void;
}

export class MoveList {
  readonly moves: I32Array = i32Array(MAX_MOVES);
  length: i32 = 0;

  at(index: i32): Move {
    return this.moves[index] as Move;
  }

  clear(): void {
    this.length = 0;
  }

  includes(move: Move): boolean {
    for (let i = 0; i < this.length; i++) if (this.at(i) === move) return true;
    return false;
  }

  add(move: Move): void {
    this.moves[this.length++] = move;
  }

  addFrom(from: Square, targets: Bitboard): void {
    const moves = this.moves;
    let length = this.length;
    for (let rest = targets; rest !== EMPTY; rest = withoutFirst(rest))
      moves[length++] = moveOf(from, first(rest));
    this.length = length;
  }

  addPawnMoves(targets: Bitboard, offset: i32): void {
    for (let rest = targets; rest !== EMPTY; rest = withoutFirst(rest)) {
      this.add(moveOf(offsetBy(first(rest), -offset), first(rest)));
    }
  }

  addPromotions(targets: Bitboard, offset: i32): void {
    for (let rest = targets; rest !== EMPTY; rest = withoutFirst(rest)) {
      const to = first(rest);
      for (let role = Role.Queen; role >= Role.Knight; role--)
        this.add(promotionOf(offsetBy(to, -offset), to, role));
    }
  }
}

/** Counts moves a whole bitboard at a time. */
export class MoveCounter {
  count: i32 = 0;

  add(_move: Move): void {
    this.count++;
  }

  addFrom(_from: Square, targets: Bitboard): void {
    this.count += countOnes(targets);
  }

  addPawnMoves(targets: Bitboard, _offset: i32): void {
    this.count += countOnes(targets);
  }

  addPromotions(targets: Bitboard, _offset: i32): void {
    this.count += 4 * countOnes(targets);
  }
}
