// The network file, which docs/training.md describes. It is little-endian, as WebAssembly's memory is.
import { err, ok, type Result } from "@ferz/types";
import {
  FEATURE_COUNT,
  KING_SQUARES,
  MAX_BUCKETS_TIMES_WIDTH,
  MAX_KING_BUCKETS,
  MAX_SCALE,
  MAX_WIDTH,
  OUTPUT_BUCKETS,
  WIDTH_STEP,
} from "./core/features";
import {
  allHeadsBytes,
  kingBucketCount,
  type Network,
  networkBytes,
  ONE_KING_BUCKET,
  placeNetwork,
  type Shape,
} from "./network";
import { MAX_PACKED_BYTES_PER_WEIGHT, packWeights, unpackWeights } from "./packed-weights";
import { convertSingleLayer, type SingleLayerNetwork } from "./single-layer";

/** "FZNN" */
const MAGIC = 0x4e4e5a46;
const VERSION = 3;
/** The magic word, the version, the width, and a checksum of all that follows. */
const PREFIX_BYTES = 16;
/** After version 1 the scale, the size of the feature weights and the king buckets come next. */
const HEADER_BYTES = PREFIX_BYTES + 8 + KING_SQUARES;
const VERSION_1_SCALE = 400;

interface Header extends Shape {
  readonly version: number;
  readonly scale: number;
  /** Where the feature weights lie. The other arrays follow them, from a multiple of four bytes. */
  readonly start: number;
  readonly featureBytes: number;
}

const wholeWords = (bytes: number): number => 4 * Math.ceil(bytes / 4);
const isSingleLayer = (version: number): boolean => version === 1;
const rowLength = (version: number, width: number): number => (isSingleLayer(version) ? width : 2 * width);
const tailBytes = (version: number, width: number): number =>
  2 * rowLength(version, width) +
  (isSingleLayer(version) ? 4 * OUTPUT_BUCKETS * (width + 1) : allHeadsBytes(width));
const fileBytes = ({ version, start, featureBytes, width }: Omit<Header, "scale" | "kingBuckets">): number =>
  start + wholeWords(featureBytes) + tailBytes(version, width);

export const MAX_NETWORK_BYTES = fileBytes({
  version: VERSION,
  start: HEADER_BYTES,
  featureBytes: MAX_PACKED_BYTES_PER_WEIGHT * FEATURE_COUNT * 2 * MAX_BUCKETS_TIMES_WIDTH,
  width: MAX_WIDTH,
});

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

export function encodeNetwork(network: Network): Uint8Array<ArrayBuffer> {
  const { width, scale, kingBuckets } = network;
  const packed = packWeights(network.featureWeights, FEATURE_COUNT * rowLength(VERSION, width));
  const file = new Uint8Array(
    fileBytes({ version: VERSION, start: HEADER_BYTES, featureBytes: packed.length, width }),
  );
  const words = new Uint32Array(file.buffer);
  words.set([MAGIC, VERSION, width, 0, scale, packed.length]);
  file.set(kingBuckets, HEADER_BYTES - KING_SQUARES);
  file.set(packed, HEADER_BYTES);
  file.set(bytesOf(network.featureBiases), file.length - tailBytes(VERSION, width));
  file.set(network.heads, file.length - network.heads.length);
  words[3] = checksum(file);
  return file;
}

export function decodeNetwork(file: Uint8Array): Result<Network, string> {
  if (file.length < HEADER_BYTES) return err("it is too short to be a Ferz network");
  if (wordOf(file, 0) !== MAGIC) return err("it is not a Ferz network");
  const header = readHeader(file);
  if (header.version !== 1 && header.version !== VERSION)
    return err(`it has format version ${header.version}, and this Ferz reads versions 1 and ${VERSION}`);
  const fault = shapeFault(header);
  if (fault) return err(fault);

  const size = fileBytes(header);
  if (file.length < size) return err(`it is cut short: it has ${file.length} bytes, expected ${size}`);
  if (file.length > size) return err(`it goes on past the ${size} bytes of its network`);
  if (wordOf(file, 3) !== checksum(file)) return err("it is corrupt: its checksum does not match");
  if (header.scale < 1 || header.scale > MAX_SCALE) return err(`its scale lies outside 1 to ${MAX_SCALE}`);

  const network = placeNetwork(header, header.scale);
  return readWeights(file, header, network)
    ? ok(network)
    : err("it is corrupt: its weights do not fit its shape");
}

/** The network as the core reads it. Unchecked: `decodeNetwork` must accept the file. */
export function unpackNetwork(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = readHeader(file);
  const memory = new Uint8Array(networkBytes(header));
  readWeights(file, header, placeNetwork(header, header.scale, memory));
  return memory;
}

/** Why the core cannot run a network of this shape, if it cannot. */
export function shapeFault(shape: Shape): string | undefined {
  const { width } = shape;
  if (width === 0 || width > MAX_WIDTH || width % WIDTH_STEP !== 0)
    return `its width is ${width}, expected a multiple of ${WIDTH_STEP} up to ${MAX_WIDTH}`;
  const most = Math.min(MAX_KING_BUCKETS, Math.floor(MAX_BUCKETS_TIMES_WIDTH / width));
  if (kingBucketCount(shape) > most)
    return `it has ${kingBucketCount(shape)} king buckets, and its width allows ${most}`;
  return undefined;
}

const wordOf = (file: Uint8Array, index: number): number =>
  new DataView(file.buffer, file.byteOffset).getUint32(4 * index, true);

function readHeader(file: Uint8Array): Header {
  const [version, width, , scale, featureBytes] = [1, 2, 3, 4, 5].map((index) => wordOf(file, index));
  if (version === 1) {
    const plain = { start: PREFIX_BYTES, featureBytes: 2 * FEATURE_COUNT * width };
    return { version, width, kingBuckets: ONE_KING_BUCKET, scale: VERSION_1_SCALE, ...plain };
  }
  const kingBuckets = [...file.subarray(HEADER_BYTES - KING_SQUARES, HEADER_BYTES)];
  return { version, width, kingBuckets, scale, start: HEADER_BYTES, featureBytes };
}

/** False if the feature weights take more or fewer bytes than the header says. */
function readWeights(
  file: Uint8Array,
  { version, width, start, featureBytes }: Header,
  network: Network,
): boolean {
  if (!isSingleLayer(version)) {
    readArrays(file.subarray(start + wholeWords(featureBytes)), [network.featureBiases, network.heads]);
    const packed = new Int8Array(file.buffer, file.byteOffset + start, featureBytes);
    return unpackWeights(packed, FEATURE_COUNT * 2 * width, network.featureWeights) === featureBytes;
  }
  const old: SingleLayerNetwork = {
    width,
    featureWeights: new Int16Array(FEATURE_COUNT * width),
    featureBiases: new Int16Array(width),
    outputWeights: new Int16Array(2 * OUTPUT_BUCKETS * width),
    outputBiases: new Int32Array(OUTPUT_BUCKETS),
  };
  readArrays(file.subarray(start), [
    old.featureWeights,
    old.featureBiases,
    old.outputWeights,
    old.outputBiases,
  ]);
  convertSingleLayer(old, network);
  return true;
}

function readArrays(bytes: Uint8Array, arrays: readonly ArrayBufferView[]): void {
  for (const array of arrays) {
    bytesOf(array).set(bytes.subarray(0, array.byteLength));
    bytes = bytes.subarray(array.byteLength);
  }
}

/** FNV-1a over 32-bit words. */
function checksum(file: Uint8Array): number {
  const words = new Int32Array(new Uint8Array(file.subarray(PREFIX_BYTES)).buffer);
  return words.reduce((hash, word) => Math.imul(hash ^ word, 0x01000193), 0x811c9dc5) >>> 0;
}
