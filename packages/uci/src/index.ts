export { formatBench, formatMoveCounts, nodesPerSecond, totalNodes } from "./messages";
export { replay } from "./position";
export { type Host, serve } from "./session";
