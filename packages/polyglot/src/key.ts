import { pawnAttacks } from "@ferz/board/core";
import type { Game } from "@ferz/movegen";
import {
  COLORS,
  Color,
  destination,
  EMPTY,
  enPassantVictim,
  fileOf,
  NO_SQUARE,
  opposite,
  origin,
  Role,
  rankOf,
  type Square,
  squaresOf,
} from "@ferz/types";
import { RANDOM64 } from "./random64";

// Where each feature's numbers begin. The pieces' come first.
const CASTLING = 768;
const EN_PASSANT = 772;
const WHITE_TO_MOVE = 780;

/** The Zobrist key under which a book files the game's position. */
export function polyglotKey(game: Game): bigint {
  const { position } = game;
  let key = position.turn === Color.White ? RANDOM64[WHITE_TO_MOVE] : 0n;
  for (const color of COLORS) {
    for (const square of squaresOf(position.byColor(color))) {
      const kind = 2 * position.roleAt(square) + (color === Color.White ? 1 : 0);
      key ^= RANDOM64[64 * kind + square];
    }
    for (const rook of squaresOf(position.castlingRooks & position.byColor(color))) {
      const isQueenside = rook < position.kingOf(color);
      key ^= RANDOM64[CASTLING + 2 * color + (isQueenside ? 1 : 0)];
    }
  }
  const target = enPassantTarget(game);
  return target === NO_SQUARE ? key : key ^ RANDOM64[EN_PASSANT + fileOf(target)];
}

/** The format counts a capture even where it is illegal. A position forgets those, but the last move tells. */
function enPassantTarget({ position, previous, lastMove }: Game): Square {
  if (!previous) return position.enPassant;
  const [from, to] = [origin(lastMove), destination(lastMove)];
  if (position.roleAt(to) !== Role.Pawn || Math.abs(rankOf(to) - rankOf(from)) !== 2) return NO_SQUARE;
  const target = enPassantVictim(to);
  const capturers = pawnAttacks(opposite(position.turn), target) & position.pieces(position.turn, Role.Pawn);
  return capturers === EMPTY ? NO_SQUARE : target;
}
