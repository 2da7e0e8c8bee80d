// Looking at a board, and setting one up.
import { describeFenError, drawBoard, formatFen, Position, parseFen } from "@ferz/board";
import { gameFrom } from "@ferz/movegen";
import {
  colorOf,
  NO_PIECE,
  only,
  type Piece as PackedPiece,
  type Square as PackedSquare,
  parseSquare,
  pieceOf,
  Role,
  relativeRank,
  roleOf,
  squaresOf,
} from "@ferz/types";
import { COLORS, colorNamed, PIECE_TYPES, SQUARES } from "./names";
import { gameOf, stateOf } from "./state";
import type { Color, FenValidity, GameState, MoveResult, Piece, Square } from "./types";

/** Whether `createInitialGameState` would take the FEN, and if not, why. */
export function validateFen(
  fen: string,
  { chess960 = false }: { readonly chess960?: boolean } = {},
): FenValidity {
  const position = parseFen(String(fen ?? ""), { chess960 });
  return position.ok ? { ok: true } : { ok: false, error: describeFenError(position.error) };
}

const squareNamed = (name: Square): PackedSquare | undefined => parseSquare(String(name).toLowerCase());

/** Where the pieces of one colour stand that attack or defend a square, pinned or not. */
export function getAttackers(state: GameState, square: Square, color: Color = state?.turn): Square[] {
  const { position } = gameOf(state);
  const target = squareNamed(square);
  if (target === undefined) throw new RangeError(`${square} is not a square`);
  const attackers = position.attackers(target, position.occupied()) & position.byColor(colorNamed(color));
  return squaresOf(attackers).map((from) => SQUARES[from]);
}

/** With White at the bottom, in capitals. */
export const toDiagram = (state: GameState): string => drawBoard(gameOf(state).position);

/** Starts a new game from the changed position. A king is moved, since each side must have just one. */
export function putPiece(state: GameState, square: Square, piece: Piece): MoveResult {
  const [color, role] = [COLORS.indexOf(piece?.color), PIECE_TYPES.indexOf(piece?.type)];
  if (color < 0 || role < 0)
    return { state, error: 'a piece must look like { color: "white", type: "queen" }' };
  return withSquare(state, square, pieceOf(color, role));
}

/** Starts a new game from the changed position. */
export const removePiece = (state: GameState, square: Square): MoveResult =>
  withSquare(state, square, NO_PIECE);

function withSquare(state: GameState, name: Square, piece: PackedPiece): MoveResult {
  const position = new Position();
  position.copyFrom(gameOf(state).position);
  const square = squareNamed(name);
  if (square === undefined) return { state, error: `${name} is not a square` };

  if (position.pieceAt(square) !== piece) {
    if (position.pieceAt(square) !== NO_PIECE) position.remove(position.pieceAt(square), square);
    position.castlingRooks &= ~only(square);
    if (roleOf(piece) === Role.King) {
      position.remove(piece, position.kingOf(colorOf(piece)));
      position.castlingRooks &= ~relativeRank(colorOf(piece), 0);
    }
    if (piece !== NO_PIECE) position.put(piece, square);
  }
  // Reading it back checks it, and drops an en-passant square that no longer fits.
  const checked = parseFen(formatFen(position, "shredder"));
  if (!checked.ok) return { state, error: describeFenError(checked.error) };
  return { state: stateOf(gameFrom(checked.value), state.chess960) };
}
