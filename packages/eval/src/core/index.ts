export * from "./evaluator";
export * from "./features";
export { KNOWN_WIN } from "./mating";
