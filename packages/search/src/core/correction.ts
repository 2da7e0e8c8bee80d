// Learns by how much the static evaluation misjudges positions that share a feature, and makes up for it.
import type { Position } from "@ferz/board/core";
import {
  type Address,
  addressAt,
  type Bitboard,
  Color,
  clamp,
  div,
  load16,
  low32,
  Role,
  type Score,
  shr,
  store16,
  wrappingMul,
  zeroBytes,
} from "@ferz/types/core";
import type { Context } from "./context";
import { withBonus } from "./history";
import { tuning } from "./tuning";

const INDEX_BITS = 12;
const SIDE_SLOTS = 1 << INDEX_BITS;
const SLOTS = 2 * SIDE_SLOTS;

/** Each has a table of 16-bit entries. */
enum Feature {
  Pawns,
  WhitePieces,
  BlackPieces,
  /** The opponent's last move: alone, with our move before it, and with our move before that. */
  LastMove,
  OwnMove,
  EarlierMove,
}

export const CORRECTION_BYTES = 2 * SLOTS * (Feature.EarlierMove + 1);

/** All threads share the tables, without locks. A race loses only one small step. */
class Correction {
  private base: Address = 0;

  attach(base: Address): void {
    this.base = base;
  }

  clear(): void {
    zeroBytes(this.base, CORRECTION_BYTES);
  }

  /** What to add to the static evaluation. */
  of(position: Position, context: Context): Score {
    const pieces =
      this.read(Feature.WhitePieces, pieceSlot(position, Color.White)) +
      this.read(Feature.BlackPieces, pieceSlot(position, Color.Black));
    const sum =
      tuning.pawnCorrection * this.read(Feature.Pawns, pawnSlot(position)) +
      tuning.pieceCorrection * pieces +
      tuning.lastMoveCorrection * this.read(Feature.LastMove, context.lastPieceTo) +
      tuning.ownMoveCorrection * this.read(Feature.OwnMove, movesSlot(context.ownPieceTo, context)) +
      tuning.earlierMoveCorrection *
        this.read(Feature.EarlierMove, movesSlot(context.earlierPieceTo, context));
    return div(sum, 4096);
  }

  /** `error` is what a search of this depth found, less the corrected evaluation. */
  update(position: Position, context: Context, error: Score, depth: i32): void {
    const step = clamp(
      div(error * depth * tuning.correctionRate, 8),
      -tuning.correctionStep,
      tuning.correctionStep,
    );
    this.nudge(Feature.Pawns, pawnSlot(position), step);
    this.nudge(Feature.WhitePieces, pieceSlot(position, Color.White), step);
    this.nudge(Feature.BlackPieces, pieceSlot(position, Color.Black), step);
    this.nudge(Feature.LastMove, context.lastPieceTo, step);
    this.nudge(Feature.OwnMove, movesSlot(context.ownPieceTo, context), step);
    this.nudge(Feature.EarlierMove, movesSlot(context.earlierPieceTo, context), step);
  }

  private read(feature: Feature, slot: i32): i32 {
    return load16(this.entry(feature, slot));
  }

  private nudge(feature: Feature, slot: i32, step: i32): void {
    store16(this.entry(feature, slot), withBonus(this.read(feature, slot), step));
  }

  private entry(feature: Feature, slot: i32): Address {
    return addressAt(this.base, feature * SLOTS + slot, 2);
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
  return (ourPieceTo * 1237 + context.lastPieceTo) & (SLOTS - 1);
}

export const correction = new Correction();
