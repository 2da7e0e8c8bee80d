export { cueAt, cueCount, nextRow } from "./cue";
export { lookDeeper, replyTo } from "./scores";
export * from "./survey";
