// Positions with labels: first those that are held out, then those to train on.
import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import writeFileAtomic from "write-file-atomic";
import { COUNT, encodeHeader, type Format, readContainer } from "./container";
import { SAMPLE_BYTES } from "./core/sample";
import type { Block, Source } from "./source";

const HEADER = v.object({ labeller: v.string(), games: COUNT, heldOut: COUNT, training: COUNT });
export type SampleHeader = v.InferOutput<typeof HEADER>;

export const SAMPLE_FILE: Format<SampleHeader> = {
  magic: "FERZSMPL",
  name: "sample file",
  version: 1,
  headers: { 1: HEADER },
};

const BLOCK_SAMPLES = 4096;
const HELD_OUT_SHARE = 0.01;

/** Holds out the first of the samples. */
export async function writeSampleFile(
  path: string,
  origin: Pick<SampleHeader, "labeller" | "games">,
  samples: Uint8Array,
): Promise<SampleHeader> {
  const count = samples.length / SAMPLE_BYTES;
  const heldOut = Math.floor(count * HELD_OUT_SHARE);
  const header = { ...origin, heldOut, training: count - heldOut };
  await writeFileAtomic(path, Buffer.concat([encodeHeader(SAMPLE_FILE, header), samples]));
  return header;
}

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
