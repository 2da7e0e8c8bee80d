export { MAX_NETWORK_BYTES } from "@ferz/eval";
export { MAX_ELO, MIN_ELO, NAMED_RATINGS } from "@ferz/human";
export { Tuning } from "@ferz/search";
export { onAbort } from "./abort";
export { BENCH_DEPTH, BENCH_FENS, type BenchResult, bench } from "./bench";
export * from "./contract";
export { Queue, type Turn } from "./queue";
export { analysingBeside, humanModel, limitedTo, MAX_SEED } from "./strength";
export { coreCount, startEngine } from "./wasm-engine";
