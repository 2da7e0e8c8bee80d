// The exports of the module that plays games, and finds the networks' inputs.
export { useKingBucket } from "./chain";
export { playMoves, proposeMoves, startGames, writeGames } from "./games";
export { writeLeads } from "./leads";
export { writeLessons } from "./lesson";
export { useOpenings } from "./playout";
export { relabel, replay } from "./replay";
export { copyRun } from "./sample";
export { askTeacher, takeScores } from "./teacher/labels";
