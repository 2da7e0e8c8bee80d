// Brands exist only for the type checker. They are optional on values that take operators,
// so that `a & b` and `-score` need no cast.

/** 0 is a1, 7 is h1 and 63 is h8. */
export type Square = i32 & { readonly brand: "Square" };
/** A role and a colour. */
export type Piece = i32 & { readonly brand: "Piece" };
/** Sixteen bits: origin, destination and kind. */
export type Move = i32 & { readonly brand: "Move" };
/** A set of squares: bit n stands for square n. */
export type Bitboard = u64 & { readonly brand?: "Bitboard" };
/** Centipawns for the side to move, or a distance to mate. */
export type Score = i32 & { readonly brand?: "Score" };
