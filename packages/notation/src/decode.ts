// Bytes to text. Apart from the index, so that only a program that reads files bundles the detector.
import type { EncodingDetector } from "#chardetng";

export interface DecodeOptions {
  /** Any label that `TextDecoder` knows. Without one, each line is UTF-8 if it can be, and the rest are guessed. */
  readonly encoding?: string;
  /** Is told once of each encoding that was guessed. */
  readonly onGuess?: (encoding: string) => void;
}

type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

const BYTE_ORDER_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
/** Over any line that a reader takes, so that a file with no line breaks is not held whole. */
const MAX_LINE_BYTES = 2 ** 24;

export async function decodeText(bytes: Uint8Array, options?: DecodeOptions): Promise<string> {
  let text = "";
  for await (const part of decodeStream([bytes], options)) text += part;
  return text;
}

/** Chunks that are text already pass through. */
export async function* decodeStream(chunks: Chunks, options: DecodeOptions = {}): AsyncGenerator<string> {
  const guessed = new Set<string>();
  let detector: EncodingDetector | undefined;

  /** A collection often joins games from many sources, so its lines may differ. */
  async function decodeMixed(block: Uint8Array): Promise<string> {
    const lines = linesOf(block).map((line) => asUtf8(line) ?? line);
    detector ??= await startDetector();
    for (const line of lines) if (typeof line !== "string") detector.feed(line);
    const encoding = detector.guess().toLowerCase();
    if (!guessed.has(encoding)) options.onGuess?.(encoding);
    guessed.add(encoding);
    // Node 20 misreads the quotation marks and dashes of Windows-1252, unless it streams.
    const decoder = new TextDecoder(encoding);
    return lines
      .map((line) => (typeof line === "string" ? line : decoder.decode(line, { stream: true })))
      .join("");
  }

  let known: TextDecoder | undefined;
  let isFirst = true;
  try {
    for await (const block of wholeLines(chunks)) {
      const label = isFirst && (BYTE_ORDER_MARKS[`${block[0]},${block[1]}`] ?? options.encoding);
      if (label) known = new TextDecoder(label);
      isFirst = false;
      if (typeof block === "string") yield block;
      else yield known?.decode(block, { stream: true }) ?? asUtf8(block) ?? (await decodeMixed(block));
    }
    if (known) yield known.decode();
  } finally {
    detector?.free();
  }
}

/** It is large, and few files need it. */
async function startDetector(): Promise<EncodingDetector> {
  const { EncodingDetector, start } = await import("#chardetng");
  await start();
  return EncodingDetector.new();
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

const isLineBreak = (byte: number): boolean => byte === 10 || byte === 13;

function linesOf(block: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let start = 0, end = 1; end <= block.length; end++) {
    if (end < block.length && !isLineBreak(block[end - 1])) continue;
    lines.push(block.subarray(start, end));
    start = end;
  }
  return lines;
}

/** The same bytes, cut only after line breaks. */
async function* wholeLines(chunks: Chunks): AsyncGenerator<Uint8Array | string> {
  let held: Uint8Array[] = [];
  let size = 0;
  const released = async (...last: Uint8Array[]): Promise<Uint8Array> =>
    new Uint8Array(await new Blob([...held, ...last] as BlobPart[]).arrayBuffer());
  for await (const chunk of chunks) {
    if (typeof chunk === "string") {
      yield chunk;
      continue;
    }
    const end = size > MAX_LINE_BYTES ? chunk.length : chunk.findLastIndex(isLineBreak) + 1;
    if (end > 0) {
      yield await released(chunk.subarray(0, end));
      [held, size] = [[], 0];
    }
    // A copy, since the source may fill its buffer again.
    held.push(new Uint8Array(chunk.subarray(end)));
    size += chunk.length - end;
  }
  if (size > 0) yield await released();
}
