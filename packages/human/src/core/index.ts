export { cueAt, cueCount, nextRow } from "./cue";
export { prospectOf } from "./score-cues";
export { FITTED_DEPTH, lookDeeper, replyTo } from "./scores";
export * from "./survey";
