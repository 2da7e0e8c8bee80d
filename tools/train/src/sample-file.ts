// Positions with labels: first those that are held out, then those to train on.
import { err, ok, type Result } from "@ferz/types";
import { type Format, readContainer } from "./container";
import { SAMPLE_BYTES } from "./core/sample";
import type { Block, Source } from "./source";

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

const BLOCK_SAMPLES = 4096;

export function readSampleFile(path: string): Result<Source, string> {
  const container = readContainer(path, SAMPLE_FILE);
  if (!container.ok) return container;
  const { header, offset, payloadBytes } = container.value;
  const expected = (header.heldOut + header.training) * SAMPLE_BYTES;
  if (payloadBytes !== expected)
    return err(`${path} has ${payloadBytes} bytes of samples, expected ${expected}`);
  return ok({
    path,
    kind: "samples",
    labeller: header.labeller,
    games: header.games,
    heldOut: blocksOf(offset, header.heldOut),
    blocks: blocksOf(offset + header.heldOut * SAMPLE_BYTES, header.training),
  });
}

function blocksOf(start: number, samples: number): Block[] {
  return Array.from({ length: Math.ceil(samples / BLOCK_SAMPLES) }, (_, index) => {
    const labels = Math.min(BLOCK_SAMPLES, samples - index * BLOCK_SAMPLES);
    return { start: start + index * BLOCK_SAMPLES * SAMPLE_BYTES, bytes: labels * SAMPLE_BYTES, labels };
  });
}
