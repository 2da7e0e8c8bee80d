import { tuning } from "./tuning";

/** Sets the field at this place in `Tuning`'s list. */
export function setTuning(place: i32, value: i32): void {
  Object.assign(tuning, { [Object.keys(tuning)[place]]: value });
}
