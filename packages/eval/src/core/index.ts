export * from "./evaluator";
export * from "./features";
export { KNOWN_WIN, matingScore } from "./mating";
export { network } from "./network";
export { Side } from "./side";
export { countTerms } from "./terms";
