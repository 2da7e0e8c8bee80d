// A position's key is the exclusive or of one random number for each thing that is true of it.
import {
  type Bitboard,
  EMPTY,
  first,
  PIECE_COUNT,
  type Piece,
  Random,
  type Square,
  type U64Array,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";

const random = new Random(0x4665727an);

function randomKeys(count: i32): U64Array {
  const keys = u64Array(count);
  for (let i = 0; i < count; i++) keys[i] = random.next();
  return keys;
}

const PIECE_KEYS = randomKeys(PIECE_COUNT * 64);
const CASTLING_KEYS = randomKeys(64);
// The extra key belongs to `NO_SQUARE`.
const EN_PASSANT_KEYS = randomKeys(65);
export const BLACK_TO_MOVE_KEY = random.next();

export function pieceKey(piece: Piece, square: Square): u64 {
  return PIECE_KEYS[piece * 64 + square];
}

export function castlingKey(rooks: Bitboard): u64 {
  let key = 0n;
  for (let rest = rooks; rest !== EMPTY; rest = withoutFirst(rest)) key ^= CASTLING_KEYS[first(rest)];
  return key;
}

export function enPassantKey(target: Square): u64 {
  return EN_PASSANT_KEYS[target];
}
