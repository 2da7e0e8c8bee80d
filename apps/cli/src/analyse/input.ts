import { constants, existsSync } from "node:fs";
import { access } from "node:fs/promises";
import { fail } from "@ferz/command/exit";
import { cannotRead, STANDARD_INPUT, textOf } from "@ferz/command/files";
import { filesIn, type Unpacked } from "@ferz/command/unpack";

export interface Input {
  readonly name: string;
  readonly kind: "positions" | "games";
  readonly chunks: AsyncIterable<string>;
}

/** A line that starts with ranks, perhaps labelled or quoted, right or wrong, so that a mistyped FEN gets the FEN's error. */
const FEN_START = /^[ \t\ufeff]*(?:fen:?[ \t]*)?"?(?:\w{1,9}\/){4,}\w{1,9}(?:[\s;"]|$)/im;
/** Enough to see past a title or some comments. */
const SAMPLE_LENGTH = 1000;

/** The FENs on the command line, one to a line. One typed without quotes arrives as several words. */
export function fensIn(words: readonly string[]): string | undefined {
  if (!FEN_START.test(words.join(" ")) || existsSync(words[0])) return undefined;
  return words.join(words.every((word) => FEN_START.test(word)) ? "\n" : " ");
}

/** All are found before any is read, so that a mistyped name stops the command at once. */
export async function findFiles(paths: readonly string[]): Promise<Unpacked[]> {
  const found: Unpacked[][] = [];
  for (const path of paths) {
    if (path === "-") found.push([STANDARD_INPUT]);
    else {
      const files = await access(path, constants.R_OK)
        .then(() => filesIn(path, /\.(?:pgn|epd|fen)$/i))
        .catch((error) => cannotRead(path, error));
      found.push(files.length > 0 ? files : fail(`${path} holds no .pgn, .epd or .fen file`));
    }
  }
  return found.flat();
}

/** Opens each file when its turn comes. All must be of the first one's kind. */
export async function openInputs(
  files: readonly Unpacked[],
  encoding: string | undefined,
): Promise<{ readonly kind: Input["kind"]; readonly inputs: AsyncIterable<Input> }> {
  const first = await openInput(files[0], encoding);
  async function* inputs(): AsyncGenerator<Input> {
    yield first;
    for (const file of files.slice(1)) {
      const input = await openInput(file, encoding);
      if (input.kind !== first.kind)
        fail(`${first.name} and ${input.name} are not both games or both positions: analyse them apart`);
      yield input;
    }
  }
  return { kind: first.kind, inputs: inputs() };
}

async function openInput(file: Unpacked, encoding: string | undefined): Promise<Input> {
  const rest = textOf(file, encoding);
  let sample = "";
  while (sample.length < SAMPLE_LENGTH && !/[[{]|\b1\./.test(sample)) {
    const next = await rest.next();
    if (next.done) break;
    sample += next.value;
  }

  async function* chunks(): AsyncGenerator<string> {
    yield sample;
    yield* rest;
  }
  const isPositions = FEN_START.test(sample.split(/^[ \t\ufeff]*\[|\{/m)[0]);
  return { name: file.name, kind: isPositions ? "positions" : "games", chunks: chunks() };
}
