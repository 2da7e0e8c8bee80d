// The teacher's first layer, for one side's view.
import type { Board } from "@ferz/board/core";
import {
  type Address,
  type Bitboard,
  type Color,
  colorOf,
  countOnes,
  EMPTY,
  fileOf,
  first,
  type I16Array,
  type I32Array,
  i16Array,
  i32Array,
  load32,
  min,
  PIECE_COUNT,
  type Piece,
  rankOf,
  roleOf,
  type Square,
  type U64Array,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";
import { applyRows, clearSums, multiplyPairs } from "./layers";
import { BIAS_FEATURE, KING_FEATURES, LINEAR_TERMS, rowAt, WIDTH } from "./layout";

const KINGS_PLANE = 10;
const MAX_ROWS = 2 * 64 + 1;

/** Every input depends on the king's square, so sums are cached for each, with the board that they stand for. */
export class TeacherAccumulator {
  private readonly viewer: Color;
  private readonly sums: I16Array = i16Array(64 * WIDTH);
  private readonly boards: U64Array = u64Array(64 * PIECE_COUNT);
  private readonly occupied: U64Array = u64Array(64);
  /** By king square: the linear terms' total, and the stack that it is for. */
  private readonly linearSums: I32Array = i32Array(64);
  private readonly stacks: I32Array = i32Array(64);
  private readonly rows: I32Array = i32Array(MAX_ROWS);
  private rowCount: i32 = 0;

  constructor(viewer: Color) {
    this.viewer = viewer;
  }

  /** Writes the view's `WIDTH / 2` activations from `to` on, and returns the total of its linear terms. */
  activate(teacher: Address, board: Board, stack: i32, products: I16Array, to: i32): i32 {
    const king = board.kingOf(this.viewer);
    this.update(teacher, board, king, stack);
    multiplyPairs(products, to, this.sums, king * WIDTH);
    return this.linearSums[king];
  }

  private update(teacher: Address, board: Board, king: Square, stack: i32): void {
    this.rowCount = 0;
    if (this.isStale(board, king, stack)) {
      this.forget(king);
      this.rows[this.rowCount++] = rowAt(teacher, BIAS_FEATURE) as i32;
    }
    const cached = king * PIECE_COUNT;
    for (let piece = 0 as Piece; piece < PIECE_COUNT; piece++) {
      const now = board.pieces(colorOf(piece), roleOf(piece));
      this.listRows(teacher, king, piece, now & ~this.boards[cached + piece]);
    }
    const added = this.rowCount;
    for (let piece = 0 as Piece; piece < PIECE_COUNT; piece++) {
      const now = board.pieces(colorOf(piece), roleOf(piece));
      this.listRows(teacher, king, piece, this.boards[cached + piece] & ~now);
      this.boards[cached + piece] = now;
    }
    this.occupied[king] = board.occupied();
    this.stacks[king] = stack;

    applyRows(this.sums, king * WIDTH, this.rows, added, this.rowCount - added);
    for (let i = 0; i < this.rowCount; i++) {
      const term = load32(this.rows[i] + LINEAR_TERMS + 4 * stack);
      this.linearSums[king] += i < added ? term : -term;
    }
  }

  /** Whether to start from the biases: the cached sums are for another stack, or for too different a board. */
  private isStale(board: Board, king: Square, stack: i32): boolean {
    const changed = countOnes(board.occupied() ^ this.occupied[king]);
    return (
      stack !== this.stacks[king] ||
      2 * changed > countOnes(board.occupied()) + 2 ||
      this.occupied[king] === EMPTY
    );
  }

  private forget(king: Square): void {
    for (let piece = 0; piece < PIECE_COUNT; piece++) this.boards[king * PIECE_COUNT + piece] = EMPTY;
    clearSums(this.sums, king * WIDTH);
    this.linearSums[king] = 0;
  }

  /** @inline */
  private listRows(teacher: Address, king: Square, piece: Piece, squares: Bitboard): void {
    if (squares === EMPTY) return;
    // The viewer sits at the bottom, with its king on files e to h. King squares are counted from h8.
    const view = this.viewer * 56 + (fileOf(king) < 4 ? 7 : 0);
    const fromH8 = (king ^ view ^ 63) as Square;
    const plane =
      (4 * rankOf(fromH8) + fileOf(fromH8)) * KING_FEATURES + 64 * min(piece ^ this.viewer, KINGS_PLANE);
    for (let rest = squares; rest !== EMPTY; rest = withoutFirst(rest)) {
      this.rows[this.rowCount++] = rowAt(teacher, plane + (first(rest) ^ view)) as i32;
    }
  }
}
