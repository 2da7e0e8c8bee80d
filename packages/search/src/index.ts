export { BUCKET_BYTES } from "./core/hash-table";
export { attachHost, type Host } from "./core/host";
export { setTuning } from "./core/tuner";
export { Tuning } from "./core/tuning";
export { IterativeDeepening, type SearchCore, type SearchEnvironment, type Task } from "./deepening";
export type { Clock, Limits } from "./limits";
export type { Line, Report } from "./report";
export { budgetFor } from "./time-budget";
export { elect } from "./vote";
