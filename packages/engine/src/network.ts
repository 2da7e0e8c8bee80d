import { decodeNetwork, NETWORK_HEADER_BYTES, networkWidth } from "@ferz/eval";
import { ok, type Result } from "@ferz/types";
import { networkFile } from "#network-file";

/** A network as the core reads it. */
export interface Weights {
  readonly width: number;
  readonly bytes: Uint8Array;
}

const weightsIn = (file: Uint8Array): Weights => ({
  width: networkWidth(file),
  bytes: file.subarray(NETWORK_HEADER_BYTES),
});

/** The tests check its file, so that no start has to. */
export const builtInNetwork = (): Weights => weightsIn(networkFile());

export function readNetwork(file: Uint8Array): Result<Weights, string> {
  const network = decodeNetwork(file);
  return network.ok ? ok(weightsIn(file)) : network;
}
