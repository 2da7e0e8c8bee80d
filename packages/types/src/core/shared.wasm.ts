export type Address = usize;

@inline export function load16(address: Address): i32 { return load<i16>(address); }
@inline export function load32(address: Address): i32 { return load<i32>(address); }
@inline export function load64(address: Address): u64 { return load<u64>(address); }
@inline export function store16(address: Address, value: i32): void { store<i16>(address, value); }
@inline export function store32(address: Address, value: i32): void { store<i32>(address, value); }
@inline export function store64(address: Address, value: u64): void { store<u64>(address, value); }

export function zeroBytes(address: Address, count: Address): void { memory.fill(address, 0, count); }

@inline export function addressAt(base: Address, index: i32, bytes: i32): Address {
  return base + usize(index) * usize(bytes);
}
