// Bytes to text. Apart from the index, so that only a program that reads files loads the detector.
import { analyse } from "chardet";

const SAMPLE_BYTES = 16_384;
/** Windows-1251 read as Latin-1: four accented letters in a row, which no Western word has. */
const CYRILLIC_WORD = /[À-ÿ]{4}/;

/** Undefined while the bytes are ASCII, which all encodings read alike. */
function detect(bytes: Uint8Array): string | undefined {
  const first = bytes.findIndex((byte) => byte > 127);
  if (first < 0) return undefined;
  const sample = bytes.subarray(first, first + SAMPLE_BYTES);
  const unicode = analyse(sample).find(({ name }) => /^UTF-(?:8|16)/.test(name));
  // chardet tells the rest apart by their language, and the tags and moves make every game look English.
  return unicode?.name ?? (CYRILLIC_WORD.test(decodeText(sample, "latin1")) ? "windows-1251" : "latin1");
}

/** `encoding` is any label that `TextDecoder` knows. Without it, the encoding is detected. */
export function decodeText(bytes: Uint8Array, encoding = detect(bytes)): string {
  const decoder = new TextDecoder(encoding);
  // Node 20 misreads the quotation marks and dashes of Windows-1252, unless it streams.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The first chunk that is not ASCII settles the encoding. Chunks that are text already pass through. */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array | string>,
  encoding?: string,
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (typeof chunk === "string") {
      yield chunk;
      continue;
    }
    const label = decoder ? undefined : (encoding ?? detect(chunk));
    if (label) decoder = new TextDecoder(label);
    yield (decoder ?? new TextDecoder()).decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
