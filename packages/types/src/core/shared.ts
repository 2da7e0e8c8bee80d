// The memory that all threads share, reached by byte address. The host lays it out.

/** Unsigned, so that a hash table can lie beyond 2 GiB. */
export type Address = number;

let memory: DataView = new DataView(new ArrayBuffer(0));

/** Gives the BigInt back end its memory. A WebAssembly instance imports its own. */
export function attachMemory(buffer: ArrayBufferLike): void {
  memory = new DataView(buffer);
}

export const load16 = (address: Address): i32 => memory.getInt16(address, true);
export const load32 = (address: Address): i32 => memory.getInt32(address, true);
export const load64 = (address: Address): u64 => memory.getBigUint64(address, true);
export const store16 = (address: Address, value: i32): void => memory.setInt16(address, value, true);
export const store32 = (address: Address, value: i32): void => memory.setInt32(address, value, true);
export const store64 = (address: Address, value: u64): void => memory.setBigUint64(address, value, true);

export function zeroBytes(address: Address, count: Address): void {
  new Uint8Array(memory.buffer, address, count).fill(0);
}

/** The address of element `index`, where each takes `bytes`. The product may pass 2^31. */
export const addressAt = (base: Address, index: i32, bytes: i32): Address => base + index * bytes;
