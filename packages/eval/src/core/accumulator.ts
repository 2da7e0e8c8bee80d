// One side's view of the board, as the sums that feed the hidden layer. A move changes two or three of their
// terms, so each ply's sums come from those of the ply before, and only once an evaluation needs them.
import { type Board, captureSquare, type Undo } from "@ferz/board/core";
import {
  type Address,
  type Bitboard,
  type Color,
  colorOf,
  destination,
  EMPTY,
  first,
  type I16Array,
  i16Array,
  kindOf,
  MAX_PLY,
  MoveKind,
  NO_PIECE,
  type ObjectArray,
  origin,
  PIECE_COUNT,
  type Piece,
  pieceOf,
  promotedRole,
  Role,
  roleOf,
  type Square,
  type U8Array,
  type U64Array,
  u8Array,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";
import { featureIndex, MAX_KING_BUCKETS, MAX_WIDTH, orientation } from "./features";
import { network } from "./network";
import { Rows } from "./rows";
import { applyCapture, applyMove, applyRows, loadRow, multiplyPairs } from "./vector";

/**
 * A king's bucket and half of the board decide the weights of every input. For each such zone, the sums of the
 * last board rebuilt in it are kept, before those of ply 0.
 */
const ZONES = 2 * MAX_KING_BUCKETS;

const rows = new Rows();

export class Accumulator {
  private readonly viewer: Color;
  private readonly sums: I16Array = i16Array((ZONES + MAX_PLY + 1) * 2 * MAX_WIDTH);
  /** By ply: whether its sums are up to date. */
  private readonly isCurrent: U8Array = u8Array(MAX_PLY + 1);
  /** By zone and piece: the squares that the kept sums stand for. */
  private readonly keptBoards: U64Array = u64Array(ZONES * PIECE_COUNT);

  constructor(viewer: Color) {
    this.viewer = viewer;
  }

  reset(board: Board): void {
    this.keptBoards.fill(EMPTY);
    for (let zone = 0; zone < ZONES; zone++)
      loadRow(this.sums, zone * network.neurons, network.featureBiases(), network.neurons);
    this.rebuild(board, 0);
  }

  outdate(ply: i32): void {
    this.isCurrent[ply] = 0;
  }

  /** Writes this view's products from `to` on. `board` is the one at `ply`, and `line[n]` the move that led to ply `n`. */
  activate(board: Board, line: ObjectArray<Undo>, ply: i32, products: I16Array, to: i32): void {
    let current = ply;
    while (this.isCurrent[current] === 0 && this.canFollow(line[current])) current--;
    if (this.isCurrent[current] === 0) this.rebuild(board, ply);
    if (this.isCurrent[ply] !== 0) {
      multiplyPairs(this.sums, startOf(ply), products, to, network.neurons);
      return;
    }

    const king = board.kingOf(this.viewer);
    const view = orientation(this.viewer, king);
    const bucket = network.kingBucket(king, view);
    for (; current < ply; current++) this.follow(line[current + 1], view, bucket, current, products, to);
  }

  /** When our king changes zones, every term changes. Castling is too rare to matter. */
  private canFollow(step: Undo): boolean {
    if (kindOf(step.move) === MoveKind.Castle) return false;
    if (step.moved !== pieceOf(this.viewer, Role.King)) return true;
    return this.zoneOf(origin(step.move)) === this.zoneOf(destination(step.move));
  }

  private zoneOf(king: Square): i32 {
    const view = orientation(this.viewer, king);
    return 2 * network.kingBucket(king, view) + (view & 1);
  }

  /**
   * Brings the ply after `ply` up to date, and writes its products.
   * @inline
   */
  private follow(step: Undo, view: i32, bucket: i32, ply: i32, products: I16Array, to: i32): void {
    const move = step.move;
    const arriving =
      kindOf(move) === MoveKind.Promotion ? pieceOf(colorOf(step.moved), promotedRole(move)) : step.moved;
    const added = this.weightsOf(view, bucket, arriving, destination(move));
    const removed = this.weightsOf(view, bucket, step.moved, origin(move));
    this.isCurrent[ply + 1] = 1;
    if (step.captured === NO_PIECE) {
      applyMove(this.sums, startOf(ply), added, removed, products, to, network.neurons);
    } else {
      const captured = this.weightsOf(view, bucket, step.captured, captureSquare(move));
      applyCapture(this.sums, startOf(ply), added, removed, captured, products, to, network.neurons);
    }
  }

  /** Starts from the kept sums, whose board seldom differs by more than a few pieces. */
  rebuild(board: Board, ply: i32): void {
    const king = board.kingOf(this.viewer);
    const view = orientation(this.viewer, king);
    const bucket = network.kingBucket(king, view);
    const zone = this.zoneOf(king);
    rows.addedCount = 0;
    rows.removedCount = 0;
    for (let piece = 0 as Piece; piece < PIECE_COUNT; piece++) {
      const before: Bitboard = this.keptBoards[zone * PIECE_COUNT + piece];
      const now = board.pieces(colorOf(piece), roleOf(piece));
      for (let rest = now & ~before; rest !== EMPTY; rest = withoutFirst(rest))
        rows.added[rows.addedCount++] = this.weightsOf(view, bucket, piece, first(rest)) as i32;
      for (let rest = before & ~now; rest !== EMPTY; rest = withoutFirst(rest))
        rows.removed[rows.removedCount++] = this.weightsOf(view, bucket, piece, first(rest)) as i32;
      this.keptBoards[zone * PIECE_COUNT + piece] = now;
    }
    applyRows(this.sums, zone * network.neurons, rows, startOf(ply), network.neurons);
    this.isCurrent[ply] = 1;
  }

  private weightsOf(view: i32, bucket: i32, piece: Piece, square: Square): Address {
    return network.featureWeights(bucket, featureIndex(this.viewer, view, piece, square));
  }
}

function startOf(ply: i32): i32 {
  return (ZONES + ply) * network.neurons;
}
