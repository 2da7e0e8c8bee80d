// The shared memory, from the bottom: constants, the network, the correction history, a region for each thread, the hash table.
// Memory never shrinks, so the table comes last, where it can grow and be reused.
import type { Address } from "@ferz/types";

export const MIB = 1 << 20;
export const PAGE_BYTES = 1 << 16;

export const NETWORK: Address = PAGE_BYTES;
/** Past the largest network. What a smaller one leaves untouched takes no real memory. */
export const CORRECTION: Address = 25 * MIB;
const FIRST_THREAD: Address = CORRECTION + MIB;
const THREAD_BYTES = 6 * MIB;

export interface Region {
  readonly start: Address;
  readonly bytes: number;
}

export const threadRegion = (index: number): Region => ({
  start: FIRST_THREAD + index * THREAD_BYTES,
  bytes: THREAD_BYTES,
});
export const tableRegion = (threads: number, megabytes: number): Region => ({
  start: threadRegion(threads).start,
  bytes: megabytes * MIB,
});
export const endOf = ({ start, bytes }: Region): Address => start + bytes;
