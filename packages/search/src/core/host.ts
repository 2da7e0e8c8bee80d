import type { Bitboard, Color, Move, Score, Square } from "@ferz/types/core";

/** All that the search asks of the world outside. */
export interface Host {
  /** How many nodes may be searched before asking again. Zero stops the search. */
  grantNodes(): i32;
  announceRootMove(move: Move, number: i32): void;
  /** `pieces` has four bits for each occupied square, lowest first. `NO_SCORE` if no table answers. */
  probeTablebase(occupied: Bitboard, pieces: i32, turn: Color, enPassant: Square): Score;
}

let host: Host;

/** Gives the BigInt back end its host. A WebAssembly instance imports its own. */
export function attachHost(attached: Host): void {
  host = attached;
}

export const grantNodes = (): i32 => host.grantNodes();
export const announceRootMove = (move: Move, number: i32): void => host.announceRootMove(move, number);
export const probeTablebase = (occupied: Bitboard, pieces: i32, turn: Color, enPassant: Square): Score =>
  host.probeTablebase(occupied, pieces, turn, enPassant);
