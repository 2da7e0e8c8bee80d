import { max, min } from "./machine";

export function clamp(value: i32, lowest: i32, highest: i32): i32 {
  return min(max(value, lowest), highest);
}
