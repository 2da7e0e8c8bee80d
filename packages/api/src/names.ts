// Between the public types, which are plain data, and the packed ones inside.
import type { Position } from "@ferz/board";
import { formatSan, formatUciMove } from "@ferz/notation";
import {
  ALL_SQUARES,
  kindOf,
  MoveKind,
  NO_MOVE,
  NO_PIECE,
  type Color as PackedColor,
  type Move as PackedMove,
  promotedRole,
  squareName,
} from "@ferz/types";
import type { Board, Color, Move, NotatedMove, Piece, PieceType, Square } from "./types";

/** In the order of the inner `Color` and `Role`. */
export const COLORS = ["white", "black"] as const;
export const PIECE_TYPES: readonly PieceType[] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

export function colorNamed(name: Color): PackedColor {
  if (!COLORS.includes(name)) throw new RangeError(`color must be "white" or "black", not ${name}`);
  return COLORS.indexOf(name);
}

export const SQUARES = ALL_SQUARES.map((square) => squareName(square) as Square);
const PIECES: readonly Piece[] = PIECE_TYPES.flatMap((type) =>
  COLORS.map((color) => Object.freeze({ color, type })),
);

/** A deep Proxy wraps each object that it hands out. On a frozen object, the language allows that only for a getter. */
const PIECE_GETTERS = PIECES.map((piece): PropertyDescriptor => ({ get: () => piece, enumerable: true }));

/** Freezes an object that has getters. Node's console still shows their values. */
export const freezeGetters = <T extends object>(object: T): T =>
  Object.freeze(
    Object.defineProperty(object, Symbol.for("nodejs.util.inspect.custom"), { value: withValues }),
  );

function withValues(this: object): object {
  return { ...this };
}

export function boardOf(position: Position): Board {
  const board: Board = {};
  for (const square of ALL_SQUARES) {
    const piece = position.pieceAt(square);
    if (piece !== NO_PIECE) Object.defineProperty(board, SQUARES[square], PIECE_GETTERS[piece]);
  }
  return freezeGetters(board);
}

export function publicMove(move: PackedMove, chess960: boolean): Move {
  const uci = formatUciMove(move, chess960);
  const squares = { from: uci.slice(0, 2) as Square, to: uci.slice(2, 4) as Square };
  if (kindOf(move) !== MoveKind.Promotion) return squares;
  return { ...squares, promotion: PIECE_TYPES[promotedRole(move)] as Move["promotion"] };
}

export function notate(before: Position, move: PackedMove, after: Position, chess960: boolean): NotatedMove {
  // A null move leaves the king where it stands.
  const king = SQUARES[before.kingOf(before.turn)];
  return Object.freeze({
    ...(move === NO_MOVE ? { from: king, to: king } : publicMove(move, chess960)),
    san: formatSan(before, move, after),
    uci: formatUciMove(move, chess960),
  });
}
