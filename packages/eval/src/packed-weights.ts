// Feature weights at about a byte each. King buckets are much alike, so each weight is stored as its difference
// from the one `stride` before: a signed byte, or `ESCAPE` and then sixteen bits.

const ESCAPE = -128;
export const MAX_PACKED_BYTES_PER_WEIGHT = 3;

export function packWeights(weights: Int16Array, stride: number): Int8Array {
  const bytes = new Int8Array(MAX_PACKED_BYTES_PER_WEIGHT * weights.length);
  let length = 0;
  for (let i = 0; i < weights.length; i++) {
    const difference = weights[i] - (i < stride ? 0 : weights[i - stride]);
    const isSmall = Math.abs(difference) < -ESCAPE;
    if (!isSmall) bytes[length++] = ESCAPE;
    bytes[length++] = difference;
    if (!isSmall) bytes[length++] = difference >> 8;
  }
  return bytes.subarray(0, length);
}

/** Fills `weights`, and returns how many bytes that took. */
export function unpackWeights(bytes: Int8Array, stride: number, weights: Int16Array): number {
  let next = 0;
  for (let i = 0; i < weights.length; i++) {
    let difference = bytes[next++];
    if (difference === ESCAPE) difference = (bytes[next++] & 0xff) | (bytes[next++] << 8);
    weights[i] = difference + (i < stride ? 0 : weights[i - stride]);
  }
  return next;
}
