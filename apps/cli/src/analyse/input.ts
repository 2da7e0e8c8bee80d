import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { streamText } from "@ferz/command/files";

export type Input =
  | { readonly kind: "positions"; readonly name?: string; readonly text: string }
  | { readonly kind: "games"; readonly name: string; readonly chunks: AsyncIterable<string> };

/** A line that starts with ranks, perhaps labelled or quoted, right or wrong, so that a mistyped FEN gets the FEN's error. */
const FEN_START = /^[ \t\ufeff]*(?:fen:?[ \t]*)?"?(?:\w{1,9}\/){4,}\w{1,9}(?:[\s;"]|$)/im;
/** Enough to see past a title or some comments. */
const SAMPLE_LENGTH = 1000;

export async function openInput(argument: string, encoding?: string): Promise<Input> {
  if (FEN_START.test(argument) && !existsSync(argument)) return { kind: "positions", text: argument };

  const name = argument === "-" ? "stdin" : argument;
  const source = streamText(argument, encoding);
  const rest: AsyncIterator<string> = source[Symbol.asyncIterator]();
  let sample = "";
  while (sample.length < SAMPLE_LENGTH && !/[[{]|\b1\./.test(sample)) {
    const next = await rest.next();
    if (next.done) break;
    sample += next.value;
  }

  async function* chunks(): AsyncGenerator<string> {
    yield sample;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  const isPositions = FEN_START.test(sample.split(/^[ \t\ufeff]*\[|\{/m)[0]);
  return isPositions
    ? { kind: "positions", name, text: await text(chunks()) }
    : { kind: "games", name, chunks: chunks() };
}
