// The exports of the module that trains.
export { descend } from "./adam";
export { useKingBucket } from "./chain";
export { addGradient, roundTiles, totalLoss, useLoss, useNetwork } from "./gradient";
export { useShape } from "./layout";
export { replay } from "./replay";
export { copyRun } from "./sample";
