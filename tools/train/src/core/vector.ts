// Floats in the shared memory, alone and four at a time. In vector.wasm.ts each of these is one instruction.
import { type Address, load32, store32 } from "@ferz/types/core";

declare global {
  /** JavaScript rounds it to 32 bits only when it is stored, so the back ends differ in the last digits. */
  type f32 = number;
}

export type Vector = readonly f32[];

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

export function loadFloat(address: Address): f32 {
  bits[0] = load32(address);
  return float[0];
}

export function storeFloat(address: Address, value: f32): void {
  float[0] = value;
  store32(address, bits[0]);
}

export const addToFloat = (address: Address, addend: f32): void =>
  storeFloat(address, loadFloat(address) + addend);

export const toFloat = (x: i32): f32 => x;
export const exp = (x: f32): f32 => Math.exp(x);

export const splat = (x: f32): Vector => [x, x, x, x];
export const loadVector = (address: Address): Vector =>
  splat(0).map((_, lane) => loadFloat(address + lane * 4));
export function storeVector(address: Address, vector: Vector): void {
  for (const [lane, x] of vector.entries()) storeFloat(address + lane * 4, x);
}

export const add = (a: Vector, b: Vector): Vector => a.map((x, lane) => x + b[lane]);
export const subtract = (a: Vector, b: Vector): Vector => a.map((x, lane) => x - b[lane]);
export const multiply = (a: Vector, b: Vector): Vector => a.map((x, lane) => x * b[lane]);
export const divide = (a: Vector, b: Vector): Vector => a.map((x, lane) => x / b[lane]);
export const squareRoot = (a: Vector): Vector => a.map(Math.sqrt);
export const clip = (a: Vector, lowest: Vector, highest: Vector): Vector =>
  a.map((x, lane) => Math.min(Math.max(x, lowest[lane]), highest[lane]));
export const sumOfLanes = (a: Vector): f32 => a[0] + a[1] + (a[2] + a[3]);
