import type { Position } from "@ferz/board";
import { type Game, repeatableKeys } from "@ferz/movegen";
import { FIFTY_MOVES } from "@ferz/movegen/core";
import { ALL_SQUARES, type Bitboard, type Color, NO_PIECE, type Piece, type Square } from "@ferz/types";
import type * as Entry from "./core/entry";

export type Core = typeof Entry;

/** A position as plain data, fit to be sent to a thread. */
export interface Snapshot {
  readonly pieces: readonly Piece[];
  readonly turn: Color;
  readonly castlingRooks: Bitboard;
  readonly enPassant: Square;
  readonly halfmoves: number;
  /** Latest first. Both back ends have the same keys. */
  readonly earlierKeys: readonly bigint[];
}

export function snapshotOf(position: Position): Snapshot {
  const { turn, castlingRooks, enPassant, halfmoves } = position;
  return {
    pieces: ALL_SQUARES.map((square) => position.pieceAt(square)),
    turn,
    castlingRooks,
    enPassant,
    halfmoves,
    earlierKeys: [],
  };
}

/** With the positions that could still be repeated. */
export function snapshotOfGame(game: Game): Snapshot {
  return { ...snapshotOf(game.position), earlierKeys: repeatableKeys(game, FIFTY_MOVES) };
}

export function loadSnapshot(core: Core, snapshot: Snapshot): void {
  core.clearBoard();
  for (const square of ALL_SQUARES) {
    if (snapshot.pieces[square] !== NO_PIECE) core.putPiece(snapshot.pieces[square], square);
  }
  core.finishPosition(snapshot.turn, snapshot.castlingRooks, snapshot.enPassant, snapshot.halfmoves);
  for (const key of snapshot.earlierKeys) core.addEarlierKey(key);
}
