export {
  kingBucketCount,
  type Layer,
  layersOf,
  type Network,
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
} from "./network-file";
export { FULL_PRODUCT } from "./single-layer";
export { type WinDrawLoss, type WinModel, winChance, winDrawLoss } from "./win-draw-loss";
