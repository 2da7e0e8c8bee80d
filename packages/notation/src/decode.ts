// Bytes to text. Apart from the index, so that only a program that reads files loads the detector.
import { analyse } from "chardet";

/** What chess files come in, besides UTF-8. A few names are too little to tell rarer encodings from these. */
const GUESSED = /^(?:UTF-16[LB]E|ISO-8859-1|windows-125[12])$/;
const SAMPLE_BYTES = 16_384;

/** Undefined while the bytes are ASCII, which all encodings read alike. */
function detect(bytes: Uint8Array): string | undefined {
  const first = bytes.findIndex((byte) => byte > 127);
  if (first < 0) return undefined;
  // The detector gets only names and comments. Given the tags and moves too, it takes any game for English.
  const passages = String.fromCharCode(
    ...bytes.subarray(Math.max(0, first - SAMPLE_BYTES), first + SAMPLE_BYTES),
  )
    .split(/(?<=["{}\n])/)
    .filter((passage) => /[\x80-\xff]/.test(passage));
  const sample = Uint8Array.from(passages.join("").replace(/["{}\n]/g, " "), (letter) =>
    letter.charCodeAt(0),
  );
  const names: string[] = analyse(sample).map(({ name }) => name);
  // UTF-8 is listed only where it fits, though not always first. Latin-1 is the PGN standard's own.
  return names.includes("UTF-8") ? "UTF-8" : (names.find((name) => GUESSED.test(name)) ?? "latin1");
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
