export { formatUciMove, parseUciMove } from "./uci-move";
