export { addEarlierKey, evaluator, position, startLine } from "./line";
export * from "./root";
export { setTuning } from "./tuner";
export { Tuning, tuning } from "./tuning";
