export type Vector = v128;

@inline export function loadFloat(address: usize): f32 { return load<f32>(address); }
@inline export function storeFloat(address: usize, value: f32): void { store<f32>(address, value); }
@inline export function addToFloat(address: usize, addend: f32): void { store<f32>(address, load<f32>(address) + addend); }

@inline export function toFloat(x: i32): f32 { return f32(x); }
@inline export function exp(x: f32): f32 { return Mathf.exp(x); }

@inline export function splat(x: f32): v128 { return f32x4.splat(x); }
@inline export function loadVector(address: usize): v128 { return v128.load(address); }
@inline export function storeVector(address: usize, vector: v128): void { v128.store(address, vector); }

@inline export function add(a: v128, b: v128): v128 { return f32x4.add(a, b); }
@inline export function subtract(a: v128, b: v128): v128 { return f32x4.sub(a, b); }
@inline export function multiply(a: v128, b: v128): v128 { return f32x4.mul(a, b); }
@inline export function divide(a: v128, b: v128): v128 { return f32x4.div(a, b); }
@inline export function squareRoot(a: v128): v128 { return f32x4.sqrt(a); }
@inline export function clip(a: v128, lowest: v128, highest: v128): v128 { return f32x4.pmin(f32x4.pmax(a, lowest), highest); }
@inline export function sumOfLanes(a: v128): f32 { return f32x4.extract_lane(a, 0) + f32x4.extract_lane(a, 1) + (f32x4.extract_lane(a, 2) + f32x4.extract_lane(a, 3)); }
