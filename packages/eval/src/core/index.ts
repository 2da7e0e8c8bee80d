export * from "./evaluator";
export * from "./features";
export { KNOWN_WIN, matingScore } from "./mating";
export { network } from "./network";
export { countTerms } from "./terms";
