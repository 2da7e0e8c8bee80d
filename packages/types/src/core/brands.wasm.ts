export type Square = i32;
export type Piece = i32;
export type Move = i32;
export type Bitboard = u64;
export type Score = i32;
