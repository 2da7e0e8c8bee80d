export {
  decodeNetwork,
  encodeNetwork,
  NETWORK_HEADER_BYTES,
  type Network,
  networkFileBytes,
} from "./network-file";
export { type WinDrawLoss, type WinModel, winChance, winDrawLoss } from "./win-draw-loss";
