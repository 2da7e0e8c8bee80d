export { MAX_NETWORK_BYTES } from "@ferz/eval";
export { Tuning } from "@ferz/search";
export { BENCH_DEPTH, BENCH_FENS, type BenchResult, bench } from "./bench";
export * from "./contract";
export { MAX_ELO, MIN_ELO } from "./levels";
export { analysingBeside, limitedTo } from "./strength";
export { startEngine } from "./wasm-engine";
