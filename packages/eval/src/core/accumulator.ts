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
import { featureIndex, MAX_WIDTH, orientation } from "./features";
import { network } from "./network";
import { activate, addRow, applyCapture, applyMove, copySums, loadRow, subtractRow } from "./vector";

/** The sums of the last rebuilt board are kept for each half that the king can stand in, before those of ply 0. */
const HALVES = 2;

export class Accumulator {
  private readonly viewer: Color;
  private readonly sums: I16Array = i16Array((HALVES + MAX_PLY + 1) * MAX_WIDTH);
  /** By ply: whether its sums are up to date. */
  private readonly isCurrent: U8Array = u8Array(MAX_PLY + 1);
  /** By half and piece: the squares that the kept sums stand for. */
  private readonly keptBoards: U64Array = u64Array(HALVES * PIECE_COUNT);

  constructor(viewer: Color) {
    this.viewer = viewer;
  }

  reset(board: Board): void {
    this.keptBoards.fill(EMPTY);
    for (let half = 0; half < HALVES; half++)
      loadRow(this.sums, half * network.width, network.featureBiases(), network.width);
    this.rebuild(board, 0);
  }

  outdate(ply: i32): void {
    this.isCurrent[ply] = 0;
  }

  /** This view's share of the output. `board` is the one at `ply`, and `line[n]` the move that led to ply `n`. */
  output(board: Board, line: ObjectArray<Undo>, ply: i32, weights: Address): i32 {
    let current = ply;
    while (this.isCurrent[current] === 0 && this.canFollow(line[current])) current--;
    if (this.isCurrent[current] === 0) this.rebuild(board, ply);
    if (this.isCurrent[ply] !== 0) return activate(this.sums, startOf(ply), weights, network.width);

    const view = orientation(this.viewer, board.kingOf(this.viewer));
    let share = 0;
    for (; current < ply; current++) share = this.follow(line[current + 1], view, current, weights);
    return share;
  }

  /** When our king changes halves, the view is mirrored and every term changes. Castling is too rare to matter. */
  private canFollow(step: Undo): boolean {
    const changesHalves = ((origin(step.move) ^ destination(step.move)) & 4) !== 0;
    return (
      kindOf(step.move) !== MoveKind.Castle &&
      !(step.moved === pieceOf(this.viewer, Role.King) && changesHalves)
    );
  }

  /**
   * Brings the ply after `ply` up to date, and returns its share of the output.
   * @inline
   */
  private follow(step: Undo, view: i32, ply: i32, weights: Address): i32 {
    const move = step.move;
    const arriving =
      kindOf(move) === MoveKind.Promotion ? pieceOf(colorOf(step.moved), promotedRole(move)) : step.moved;
    const added = this.weightsOf(view, arriving, destination(move));
    const removed = this.weightsOf(view, step.moved, origin(move));
    this.isCurrent[ply + 1] = 1;
    if (step.captured === NO_PIECE)
      return applyMove(this.sums, startOf(ply), added, removed, weights, network.width);
    const captured = this.weightsOf(view, step.captured, captureSquare(move));
    return applyCapture(this.sums, startOf(ply), added, removed, captured, weights, network.width);
  }

  /** Starts from the kept sums, whose board seldom differs by more than a few pieces. */
  private rebuild(board: Board, ply: i32): void {
    const view = orientation(this.viewer, board.kingOf(this.viewer));
    const half = view & 1;
    const kept = half * network.width;
    for (let piece = 0 as Piece; piece < PIECE_COUNT; piece++) {
      const before: Bitboard = this.keptBoards[half * PIECE_COUNT + piece];
      const now = board.pieces(colorOf(piece), roleOf(piece));
      for (let rest = now & ~before; rest !== EMPTY; rest = withoutFirst(rest)) {
        addRow(this.sums, kept, this.weightsOf(view, piece, first(rest)), network.width);
      }
      for (let rest = before & ~now; rest !== EMPTY; rest = withoutFirst(rest)) {
        subtractRow(this.sums, kept, this.weightsOf(view, piece, first(rest)), network.width);
      }
      this.keptBoards[half * PIECE_COUNT + piece] = now;
    }
    copySums(this.sums, startOf(ply), kept, network.width);
    this.isCurrent[ply] = 1;
  }

  private weightsOf(view: i32, piece: Piece, square: Square): Address {
    return network.featureWeights(featureIndex(this.viewer, view, piece, square));
  }
}

function startOf(ply: i32): i32 {
  return (HALVES + ply) * network.width;
}
