// Samples of drawn endings that a network misjudges. Games seldom reach them, and the small tablebases hold few.
import { fail } from "@ferz/command/exit";
import { unpackNetwork } from "@ferz/eval";
import { attachMemory, Random, type Score } from "@ferz/types";
import { SAMPLE_BYTES, sampleLabel } from "./core/sample";
import { type SampleHeader, writeSampleFile } from "./sample-file";
import { startStage } from "./stage";
import { startLabeller } from "./teacher";
import { TEACHER } from "./teacher-file";

/** The teacher's score, within which it takes a position for drawn. */
const DRAWN: Score = 30;
const ROUND = 10_000;

/** Each draw is followed by a position that is not one, so that the network learns to tell them apart. */
export async function writeDraws(
  path: string,
  file: string | undefined,
  player: Uint8Array,
  { positions, seed }: { readonly positions: number; readonly seed: number },
): Promise<SampleHeader> {
  const unpacked = unpackNetwork(player);
  using teacher = await startLabeller(file, unpacked.length + ROUND * SAMPLE_BYTES);
  const { bytes, free: playerAt, thread } = teacher;
  const [leads, kept] = [playerAt + unpacked.length, new Uint8Array(positions * SAMPLE_BYTES)];
  bytes.set(unpacked, playerAt);
  attachMemory(bytes.buffer);

  const seeds = new Random(BigInt(seed));
  using stage = startStage(0, positions, "positions");
  for (let count = 0; count < positions; ) {
    if (thread.writeLeads(playerAt, seeds.below(2 ** 31 - 1), leads, ROUND) < ROUND)
      fail("the player sees no lead in any ending");
    thread.labelSamples(leads, ROUND);
    for (
      let sample = leads;
      sample < leads + ROUND * SAMPLE_BYTES && count < positions;
      sample += SAMPLE_BYTES
    ) {
      if (Math.abs(sampleLabel(sample)) <= DRAWN === (count % 2 === 0))
        kept.set(bytes.subarray(sample, sample + SAMPLE_BYTES), count++ * SAMPLE_BYTES);
    }
    await stage.update(count);
  }
  return writeSampleFile(path, { labeller: TEACHER, games: positions }, kept);
}
