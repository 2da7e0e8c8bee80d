// Machine words as JavaScript runs them. In machine.wasm.ts each of these is one instruction.

declare global {
  /** Must stay within 32 signed bits: only WebAssembly wraps. */
  type i32 = number;
  /** Must stay within 64 unsigned bits: use the wrapping helpers, and `~` only under an `&`. */
  type u64 = bigint;
}

/** Shift counts run from 0 to 63. */
export const shl = (x: u64, count: i32): u64 => BigInt.asUintN(64, x << BigInt(count));
export const shr = (x: u64, count: i32): u64 => x >> BigInt(count);
/** A negative count rotates to the right. */
export const rotl = (x: u64, count: i32): u64 => shl(x, count & 63) | shr(x, -count & 63);
export const wrappingAdd = (a: u64, b: u64): u64 => BigInt.asUintN(64, a + b);
export const wrappingMul = (a: u64, b: u64): u64 => BigInt.asUintN(64, a * b);

export const low32 = (x: u64): i32 => Number(BigInt.asIntN(32, x));
/** Reads the 32 bits as unsigned. */
export const widen = (x: i32): u64 => BigInt(x >>> 0);

export function trailingZeros(x: u64): i32 {
  const low = low32(x);
  if (low !== 0) return 31 - Math.clz32(low & -low);
  const high = low32(x >> 32n);
  return high === 0 ? 64 : 63 - Math.clz32(high & -high);
}

function countOnes32(x: i32): i32 {
  const pairs = x - ((x >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const countOnes = (x: u64): i32 => countOnes32(low32(x)) + countOnes32(low32(x >> 32n));

/** Rounds toward zero. */
export const div = (a: i32, b: i32): i32 => (a / b) | 0;
export const min = (a: i32, b: i32): i32 => Math.min(a, b);
export const max = (a: i32, b: i32): i32 => Math.max(a, b);
export const abs = (x: i32): i32 => Math.abs(x);
