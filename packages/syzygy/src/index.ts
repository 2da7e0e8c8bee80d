export { findTables, type TableFile, type TableSet } from "./find-tables";
export { Prober } from "./prober";
export { type RootRanking, rankRootMoves } from "./root-ranking";
export { scoreOf, Wdl } from "./wdl";
