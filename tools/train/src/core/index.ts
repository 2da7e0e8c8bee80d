export { descend } from "./adam";
export { addGradient, predict, scratchBytes, totalLoss, useLoss, useNetwork } from "./gradient";
export { replay } from "./replay";
