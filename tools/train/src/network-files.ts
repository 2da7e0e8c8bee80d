import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fail } from "@ferz/command/exit";
import { readBytes } from "@ferz/command/files";
import { decodeNetwork, encodeNetwork, type Network } from "@ferz/eval";
import writeFileAtomic from "write-file-atomic";
import { type Checkpoint, shapeOf } from "./checkpoint";
import { quantise } from "./parameters";
import { squeeze } from "./squeeze";

export const SHIPPED_NETWORK = fileURLToPath(import.meta.resolve("@ferz/eval/ferz.nnue"));

export async function readNetwork(path: string): Promise<{ file: Uint8Array; network: Network }> {
  const file = await readBytes(path);
  const network = decodeNetwork(file);
  return network.ok ? { file, network: network.value } : fail(`${path}: ${network.error}`);
}

/** Fails unless a network may be written there. */
export async function checkNetworkPath(path: string): Promise<void> {
  if (existsSync(path) && !decodeNetwork(await readBytes(path)).ok)
    fail(`${path} exists, and is not a network`);
}

/** With `gzipBytes` it is squeezed into that size. */
export function writeNetwork(path: string, { run, state }: Checkpoint, gzipBytes?: number): void {
  const network = gzipBytes ? squeeze(state, shapeOf(run), gzipBytes) : quantise(state, shapeOf(run));
  if (!network) fail(`no rounding makes this network gzip to ${gzipBytes} bytes`);
  writeFileAtomic.sync(path, Buffer.from(encodeNetwork(network)));
}
