@inline export function shl(x: u64, count: i32): u64 { return x << u64(u32(count)); }
@inline export function shr(x: u64, count: i32): u64 { return x >> u64(u32(count)); }
@inline export function rotl(x: u64, count: i32): u64 { return i64.rotl(x, u32(count)); }
@inline export function wrappingAdd(a: u64, b: u64): u64 { return a + b; }
@inline export function wrappingMul(a: u64, b: u64): u64 { return a * b; }

@inline export function low32(x: u64): i32 { return i32(x); }
@inline export function widen(x: i32): u64 { return u64(u32(x)); }

@inline export function trailingZeros(x: u64): i32 { return i32(ctz(x)); }
@inline export function countOnes(x: u64): i32 { return i32(popcnt(x)); }

@inline export function div(a: i32, b: i32): i32 { return a / b; }
@inline export function min(a: i32, b: i32): i32 { return select(a, b, a < b); }
@inline export function max(a: i32, b: i32): i32 { return select(a, b, a > b); }
@inline export function abs(x: i32): i32 { return select(-x, x, x < 0); }
