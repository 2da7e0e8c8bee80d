// The sizes of Stockfish 19's network, which native/teacher.c is compiled with.

export const TEACHER_WIDTH = 1024;
/** A stack is the small layers for one band of material. */
export const STACKS = 8;
/** For each of the king's 32 squares, the squares of ten kinds of man and of the kings. */
export const PIECE_FEATURES = 32 * 11 * 64;
/** A relation is one man's attack on another, or a pair of pawns. The attacks come first. */
export const THREAT_FEATURES = 59808;
export const PAWN_PAIR_FEATURES = (96 * 95) >> 1;
export const RELATION_FEATURES = THREAT_FEATURES + PAWN_PAIR_FEATURES;
