// A network file: a 16-byte header (magic, version, width, checksum of the rest), then the four
// arrays of `Network` in order. Everything is little-endian, as WebAssembly's memory is.
import { err, ok, type Result } from "@ferz/types";
import { FEATURE_COUNT, MAX_OUTPUT_WEIGHT, MAX_WIDTH, OUTPUT_BUCKETS, WIDTH_STEP } from "./core/features";

export interface Network {
  readonly width: number;
  /** `width` weights for each feature. */
  readonly featureWeights: Int16Array;
  readonly featureBiases: Int16Array;
  /** For each bucket, `width` weights for the mover's view and then `width` for the other's. */
  readonly outputWeights: Int16Array;
  readonly outputBiases: Int32Array;
}

/** "FZNN" */
const MAGIC = 0x4e4e5a46;
const VERSION = 1;
export const NETWORK_HEADER_BYTES = 16;

export const networkFileBytes = (width: number): number =>
  NETWORK_HEADER_BYTES + 2 * width * (FEATURE_COUNT + 1 + 2 * OUTPUT_BUCKETS) + 4 * OUTPUT_BUCKETS;

export const MAX_NETWORK_BYTES = networkFileBytes(MAX_WIDTH);

/** Unchecked: the file must be whole. */
export const networkWidth = (file: Uint8Array): number =>
  new DataView(file.buffer, file.byteOffset).getUint32(8, true);

export function encodeNetwork(network: Network): Uint8Array<ArrayBuffer> {
  const { buffer } = new Uint8Array(networkFileBytes(network.width));
  const stored = viewNetwork(buffer, network.width);
  stored.featureWeights.set(network.featureWeights);
  stored.featureBiases.set(network.featureBiases);
  stored.outputWeights.set(network.outputWeights);
  stored.outputBiases.set(network.outputBiases);
  new Uint32Array(buffer).set([MAGIC, VERSION, network.width, checksum(buffer)]);
  return new Uint8Array(buffer);
}

export function decodeNetwork(bytes: Uint8Array): Result<Network, string> {
  if (bytes.length < NETWORK_HEADER_BYTES) return err("it is too short to be a Ferz network");
  const { buffer } = new Uint8Array(bytes);
  const [magic, version, width, sum] = new Uint32Array(buffer, 0, 4);
  if (magic !== MAGIC) return err("it is not a Ferz network");
  if (version !== VERSION)
    return err(`it has format version ${version}, and this Ferz reads version ${VERSION}`);
  if (width === 0 || width > MAX_WIDTH || width % WIDTH_STEP !== 0) {
    return err(`its width is ${width}, expected a multiple of ${WIDTH_STEP} up to ${MAX_WIDTH}`);
  }
  const size = networkFileBytes(width);
  if (bytes.length < size) return err(`it is cut short: it has ${bytes.length} bytes, expected ${size}`);
  if (bytes.length > size) return err(`it goes on past the ${size} bytes of its network`);
  if (sum !== checksum(buffer)) return err("it is corrupt: its checksum does not match");

  const network = viewNetwork(buffer, width);
  if (network.outputWeights.some((weight) => Math.abs(weight) > MAX_OUTPUT_WEIGHT)) {
    return err(`an output weight lies outside -${MAX_OUTPUT_WEIGHT} to ${MAX_OUTPUT_WEIGHT}`);
  }
  return ok(network);
}

function viewNetwork(buffer: ArrayBuffer, width: number): Network {
  const after = (array: Int16Array): number => array.byteOffset + array.byteLength;
  const featureWeights = new Int16Array(buffer, NETWORK_HEADER_BYTES, FEATURE_COUNT * width);
  const featureBiases = new Int16Array(buffer, after(featureWeights), width);
  const outputWeights = new Int16Array(buffer, after(featureBiases), OUTPUT_BUCKETS * 2 * width);
  const outputBiases = new Int32Array(buffer, after(outputWeights), OUTPUT_BUCKETS);
  return { width, featureWeights, featureBiases, outputWeights, outputBiases };
}

/** FNV-1a over 32-bit words. */
function checksum(buffer: ArrayBuffer): number {
  const words = new Int32Array(buffer, NETWORK_HEADER_BYTES);
  return words.reduce((hash, word) => Math.imul(hash ^ word, 0x01000193), 0x811c9dc5) >>> 0;
}
