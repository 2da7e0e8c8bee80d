export {
  type PerftCounts,
  UciClient,
  type UciPosition,
} from "./client";
export { describeFault, type EngineFault } from "./fault";
export { type Info, parseInfo } from "./info";
export { commandFor, findNpmStockfish, findStockfish, isFile } from "./locate";
export { findOption, type OptionValue, type UciOption } from "./options";
export { runOnce } from "./run-once";
export type { Answer, GoLimits, GoOptions } from "./search";
export { ferzCommand, findEngine } from "./shorthand";
export { type EngineCommand, killTree, spawnEngine } from "./spawn";
export type { TrafficListener } from "./transcript";
