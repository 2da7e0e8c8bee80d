export * from "./evaluator";
export * from "./features";
export { KNOWN_WIN } from "./mating";
export { network } from "./network";
