// Replaces the engine's embedded-network.ts in the executables, where the file's bytes need no parsing or decoding.
import { getAsset } from "node:sea";

export const networkFile = (): Uint8Array => new Uint8Array(getAsset("ferz.nnue"));
