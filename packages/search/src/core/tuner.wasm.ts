import { tuning } from "./tuning";

export function setTuning(place: i32, value: i32): void { store<i32>(changetype<usize>(tuning) + 4 * place, value); }
