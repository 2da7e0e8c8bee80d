export {
  decodeNetwork,
  encodeNetwork,
  MAX_NETWORK_BYTES,
  NETWORK_HEADER_BYTES,
  type Network,
  networkFileBytes,
  networkWidth,
} from "./network-file";
export { type WinDrawLoss, type WinModel, winChance, winDrawLoss } from "./win-draw-loss";
