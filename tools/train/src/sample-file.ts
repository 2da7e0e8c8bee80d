// Shuffled samples: first those of the held-out games, then those to train on.
import { closeSync, openSync, readSync } from "node:fs";
import { err, ok, type Result } from "@ferz/types";
import { type Format, readContainer } from "./container";
import { SAMPLE_BYTES } from "./core/sample";

export interface SampleHeader {
  readonly labeller: string;
  readonly games: number;
  readonly heldOut: number;
  readonly training: number;
}

export const SAMPLE_FILE: Format<SampleHeader> = {
  magic: "FERZSMPL",
  version: 1,
  name: "sample file",
  fields: { labeller: "string", games: "number", heldOut: "number", training: "number" },
};

export class SampleFile implements Disposable {
  private constructor(
    readonly header: SampleHeader,
    private readonly file: number,
    private readonly offset: number,
  ) {}

  static open(path: string): Result<SampleFile, string> {
    const container = readContainer(path, SAMPLE_FILE);
    if (!container.ok) return container;
    const { header, offset, payloadBytes } = container.value;
    const expected = (header.heldOut + header.training) * SAMPLE_BYTES;
    if (payloadBytes !== expected)
      return err(`${path} has ${payloadBytes} bytes of samples, expected ${expected}`);
    return ok(new SampleFile(header, openSync(path, "r"), offset));
  }

  read(first: number, count: number, target: Uint8Array): void {
    readSync(this.file, target, 0, count * SAMPLE_BYTES, this.offset + first * SAMPLE_BYTES);
  }

  [Symbol.dispose](): void {
    closeSync(this.file);
  }
}
