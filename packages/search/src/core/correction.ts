// Learns by how much the static evaluation misjudges positions that share a feature, and makes up for it.
import type { Position } from "@ferz/board/core";
import { isWrongBishopDraw, KNOWN_WIN } from "@ferz/eval/core";
import {
  abs,
  type Bitboard,
  Color,
  clamp,
  DRAW,
  div,
  type I16Array,
  i16Array,
  low32,
  min,
  Role,
  type Score,
  shr,
  wrappingMul,
} from "@ferz/types/core";
import { applyBonus, type Context } from "./history";
import { tuning } from "./tuning";

const INDEX_BITS = 12;
const SIDE_SLOTS = 1 << INDEX_BITS;
const LARGEST_STEP = 2048;

class Correction {
  private readonly byPawns: I16Array = i16Array(2 * SIDE_SLOTS);
  private readonly byWhitePieces: I16Array = i16Array(2 * SIDE_SLOTS);
  private readonly byBlackPieces: I16Array = i16Array(2 * SIDE_SLOTS);
  private readonly byLastMoves: I16Array = i16Array(2 * SIDE_SLOTS);

  clear(): void {
    this.byPawns.fill(0);
    this.byWhitePieces.fill(0);
    this.byBlackPieces.fill(0);
    this.byLastMoves.fill(0);
  }

  /** Also fades the evaluation as the fifty-move rule draws near. Mating scores and known draws are left alone. */
  apply(position: Position, context: Context, evaluation: Score): Score {
    if (abs(evaluation) >= KNOWN_WIN) return evaluation;
    if (evaluation === DRAW && isWrongBishopDraw(position)) return DRAW;
    const pieces =
      this.byWhitePieces[pieceSlot(position, Color.White)] +
      this.byBlackPieces[pieceSlot(position, Color.Black)];
    const offset =
      tuning.pawnCorrection * this.byPawns[pawnSlot(position)] +
      tuning.pieceCorrection * pieces +
      tuning.replyCorrection * this.byLastMoves[lastMovesSlot(context)];
    const faded = div(evaluation * (256 - min(position.halfmoves, 100)), 256);
    return clamp(faded + div(offset, 1024), 1 - KNOWN_WIN, KNOWN_WIN - 1);
  }

  /** `error` is what a search of this depth found, less the corrected evaluation. */
  update(position: Position, context: Context, error: Score, depth: i32): void {
    const step = clamp(error * depth * 2, -LARGEST_STEP, LARGEST_STEP);
    applyBonus(this.byPawns, pawnSlot(position), step);
    applyBonus(this.byWhitePieces, pieceSlot(position, Color.White), step);
    applyBonus(this.byBlackPieces, pieceSlot(position, Color.Black), step);
    applyBonus(this.byLastMoves, lastMovesSlot(context), step);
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

function lastMovesSlot(context: Context): i32 {
  return (context.ownPieceTo * 1237 + context.lastPieceTo) & (2 * SIDE_SLOTS - 1);
}

export const correction = new Correction();
