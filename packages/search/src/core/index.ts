export { CORRECTION_BYTES } from "./correction";
export { addEarlierKey, evaluator, position, startLine } from "./line";
export * from "./root";
export * from "./single-move";
export { setProbeLimits } from "./tablebase";
export { setTuning } from "./tuner";
export { Tuning, tuning } from "./tuning";
