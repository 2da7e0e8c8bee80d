import type { Move } from "@ferz/types/core";

/** All that the search asks of the world outside. */
export interface Host {
  /** How many nodes may be searched before asking again. Zero stops the search. */
  grantNodes(): i32;
  announceRootMove(move: Move, number: i32): void;
}

let host: Host;

/** Gives the BigInt back end its host. A WebAssembly instance imports its own. */
export function attachHost(attached: Host): void {
  host = attached;
}

export const grantNodes = (): i32 => host.grantNodes();
export const announceRootMove = (move: Move, number: i32): void => host.announceRootMove(move, number);
