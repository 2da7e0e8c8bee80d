export * from "./block";
export * from "./evaluator";
export * from "./features";
export { applyDenseBlock, applySparseBlock } from "./layers";
export { KNOWN_WIN, matingScore } from "./mating";
export { network } from "./network";
export { countTerms } from "./terms";
