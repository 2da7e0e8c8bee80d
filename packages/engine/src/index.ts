export { BENCH_DEPTH, BENCH_FENS, type BenchResult, bench } from "./bench";
export * from "./contract";
export { startEngine } from "./wasm-engine";
