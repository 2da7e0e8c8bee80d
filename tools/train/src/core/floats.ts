// Runs of floats, given by their addresses. Their length in bytes is a multiple of a vector's.
import type { Address } from "@ferz/types/core";
import { VECTOR_BYTES } from "./layout";
import { add, loadVector, multiply, splat, storeVector, sumOfLanes } from "./vector";

/** @inline */
export function copyFloats(to: Address, from: Address, bytes: i32): void {
  for (let at = 0; at < bytes; at += VECTOR_BYTES) storeVector(to + at, loadVector(from + at));
}

/** @inline */
export function addScaled(to: Address, from: Address, factor: f32, bytes: i32): void {
  const factors = splat(factor);
  for (let at = 0; at < bytes; at += VECTOR_BYTES)
    storeVector(to + at, add(loadVector(to + at), multiply(loadVector(from + at), factors)));
}

/** @inline */
export function dotProduct(one: Address, other: Address, bytes: i32): f32 {
  let total = multiply(loadVector(one), loadVector(other));
  for (let at = VECTOR_BYTES; at < bytes; at += VECTOR_BYTES)
    total = add(total, multiply(loadVector(one + at), loadVector(other + at)));
  return sumOfLanes(total);
}
