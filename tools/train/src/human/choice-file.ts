// People's choices as native/human.c reads them, one after another. It is a cache, which only one build reads.
import { closeSync, fstatSync, ftruncateSync, openSync, readSync, writeFileSync } from "node:fs";
import type { Inputs } from "@ferz/human";

const HEADER_WORDS = 4;

export function choiceOf({ shared, byMove, moveCount }: Inputs, played: number): Uint16Array {
  const choice = new Uint16Array(HEADER_WORDS + shared.length + byMove.length);
  choice.set([moveCount, played, shared.length, byMove.length / moveCount, ...shared]);
  choice.set(byMove, HEADER_WORDS + shared.length);
  return choice;
}

export class ChoiceFile implements Disposable {
  private readonly file: number;
  /** Where each choice begins, and last where the file ends. */
  private readonly starts = [0];

  /** Keeps the whole choices that the file has. */
  constructor(path: string) {
    this.file = openSync(path, "a+");
    const { size } = fstatSync(this.file);
    const header = new Uint16Array(HEADER_WORDS);
    while (readSync(this.file, header, 0, header.byteLength, this.end) === header.byteLength) {
      const [moves, , shared, perMove] = header;
      const next = this.end + 2 * (HEADER_WORDS + shared + moves * perMove);
      if (moves === 0 || next > size) break;
      this.starts.push(next);
    }
    ftruncateSync(this.file, this.end);
  }

  get length(): number {
    return this.starts.length - 1;
  }

  private get end(): number {
    return this.starts[this.length];
  }

  add(choice: Uint16Array): void {
    writeFileSync(this.file, choice);
    this.starts.push(this.end + choice.byteLength);
  }

  /** Puts those choices side by side in the buffer, or in a larger one, which it returns. */
  read(indices: Iterable<number>, buffer: Uint8Array): Uint8Array {
    const { file, starts } = this;
    let bytes = 0;
    for (const index of indices) bytes += starts[index + 1] - starts[index];
    const target = bytes > buffer.length ? new Uint8Array(2 * bytes) : buffer;
    let at = 0;
    for (const index of indices)
      at += readSync(file, target, at, starts[index + 1] - starts[index], starts[index]);
    return target;
  }

  [Symbol.dispose](): void {
    closeSync(this.file);
  }
}
