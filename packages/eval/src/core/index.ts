export * from "./evaluator";
export * from "./features";
export { isWrongBishopDraw } from "./fortress";
export { KNOWN_WIN, matingScore } from "./mating";
export { network } from "./network";
