// The exports of the module that reads games and samples for training.
export { useKingBucket } from "./chain";
export { writeLesson } from "./lesson";
export { replay } from "./replay";
export { copyRun } from "./sample";
