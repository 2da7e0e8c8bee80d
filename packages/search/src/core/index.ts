export { addEarlierKey, evaluator, position, startLine } from "./line";
export * from "./root";
export { Tuning, tuning } from "./tuning";
