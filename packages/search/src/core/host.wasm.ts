import { Bitboard, Color, Move, Score, Square } from "@ferz/types/core";

@external("host", "grantNodes")
export declare function grantNodes(): i32;

@external("host", "announceRootMove")
export declare function announceRootMove(move: Move, number: i32): void;

@external("host", "probeTablebase")
export declare function probeTablebase(occupied: Bitboard, pieces: i32, turn: Color, enPassant: Square): Score;
