export {
  kingBucketCount,
  type Network,
  networkBytes,
  ONE_KING_BUCKET,
  placeNetwork,
  type Shape,
} from "./network";
export {
  decodeNetwork,
  encodeNetwork,
  MAX_NETWORK_BYTES,
  shapeFault,
  unpackNetwork,
  VERSION_1_SCALE,
} from "./network-file";
export { type WinDrawLoss, type WinModel, winChance, winDrawLoss } from "./win-draw-loss";
