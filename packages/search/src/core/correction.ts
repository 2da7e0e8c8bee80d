// Learns by how much the static evaluation misjudges positions that share a feature, and makes up for it.
import type { Position } from "@ferz/board/core";
import {
  type Bitboard,
  Color,
  clamp,
  div,
  type I16Array,
  i16Array,
  low32,
  Role,
  type Score,
  shr,
  wrappingMul,
} from "@ferz/types/core";
import { type Context, PIECE_TO_COUNT } from "./context";
import { applyBonus } from "./history";
import { tuning } from "./tuning";

const INDEX_BITS = 12;
const SIDE_SLOTS = 1 << INDEX_BITS;

class Correction {
  private readonly byPawns: I16Array = i16Array(2 * SIDE_SLOTS);
  private readonly byWhitePieces: I16Array = i16Array(2 * SIDE_SLOTS);
  private readonly byBlackPieces: I16Array = i16Array(2 * SIDE_SLOTS);
  /** By the opponent's last move: alone, with our move before it, and with our move before that. */
  private readonly byLastMove: I16Array = i16Array(PIECE_TO_COUNT + 1);
  private readonly byOwnMove: I16Array = i16Array(2 * SIDE_SLOTS);
  private readonly byEarlierMove: I16Array = i16Array(2 * SIDE_SLOTS);

  clear(): void {
    this.byPawns.fill(0);
    this.byWhitePieces.fill(0);
    this.byBlackPieces.fill(0);
    this.byLastMove.fill(0);
    this.byOwnMove.fill(0);
    this.byEarlierMove.fill(0);
  }

  /** What to add to the static evaluation. */
  of(position: Position, context: Context): Score {
    const pieces =
      this.byWhitePieces[pieceSlot(position, Color.White)] +
      this.byBlackPieces[pieceSlot(position, Color.Black)];
    const sum =
      tuning.pawnCorrection * this.byPawns[pawnSlot(position)] +
      tuning.pieceCorrection * pieces +
      tuning.lastMoveCorrection * this.byLastMove[context.lastPieceTo] +
      tuning.ownMoveCorrection * this.byOwnMove[movesSlot(context.ownPieceTo, context)] +
      tuning.earlierMoveCorrection * this.byEarlierMove[movesSlot(context.earlierPieceTo, context)];
    return div(sum, 4096);
  }

  /** `error` is what a search of this depth found, less the corrected evaluation. */
  update(position: Position, context: Context, error: Score, depth: i32): void {
    const step = clamp(
      div(error * depth * tuning.correctionRate, 8),
      -tuning.correctionStep,
      tuning.correctionStep,
    );
    applyBonus(this.byPawns, pawnSlot(position), step);
    applyBonus(this.byWhitePieces, pieceSlot(position, Color.White), step);
    applyBonus(this.byBlackPieces, pieceSlot(position, Color.Black), step);
    applyBonus(this.byLastMove, context.lastPieceTo, step);
    applyBonus(this.byOwnMove, movesSlot(context.ownPieceTo, context), step);
    applyBonus(this.byEarlierMove, movesSlot(context.earlierPieceTo, context), step);
  }
}

/** Hashing two bitboards here is cheaper than keeping more keys up to date in every `make`. */
function slotOf(turn: Color, a: Bitboard, b: Bitboard): i32 {
  const mixed = wrappingMul(a, 0x9e3779b97f4a7c15n) ^ wrappingMul(b ^ shr(b, 31), 0xc2b2ae3d27d4eb4fn);
  return turn * SIDE_SLOTS + low32(shr(mixed, 64 - INDEX_BITS));
}

function pawnSlot(position: Position): i32 {
  return slotOf(position.turn, position.pieces(Color.White, Role.Pawn), position.byRole(Role.Pawn));
}

function pieceSlot(position: Position, color: Color): i32 {
  const pieces = position.byColor(color) & ~position.byRole(Role.Pawn);
  return slotOf(position.turn, pieces & position.orthogonalSliders(), pieces);
}

function movesSlot(ourPieceTo: i32, context: Context): i32 {
  return (ourPieceTo * 1237 + context.lastPieceTo) & (2 * SIDE_SLOTS - 1);
}

export const correction = new Correction();
