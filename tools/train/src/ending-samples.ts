import { fail } from "@ferz/command/exit";
import { findTables, Prober } from "@ferz/syzygy";
import { attachMemory, type Piece, Random, Role, roleOf } from "@ferz/types";
import { SAMPLE_BYTES, sampleHalfPoints, sampleLabel, setSampleLabel, writeSample } from "./core/sample";
import { EndingLines, endingLabel } from "./endings";
import { type SampleHeader, writeSampleFile } from "./sample-file";
import { startStage } from "./stage";
import { startLabeller } from "./teacher";
import { TEACHER } from "./teacher-file";

export interface EndingOptions {
  readonly syzygy: string;
  readonly positions: number;
  readonly seed: number;
}

export const MAX_ENDING_POSITIONS = 50_000_000;
/** Endings with pawns are the commoner, and hang on finer points. */
const PAWN_WEIGHT = 4;
/** Lines in a row without a sample, after which the tables are taken to be of no use. */
const PATIENCE = 10_000;

export async function writeEndings(
  path: string,
  file: string | undefined,
  options: EndingOptions,
): Promise<SampleHeader> {
  const { files } = await findTables(options.syzygy);
  const materials = files
    .filter(({ kind }) => kind === "wdl")
    .flatMap(({ material }) =>
      new Array<readonly Piece[]>(
        material.some((piece) => roleOf(piece) === Role.Pawn) ? PAWN_WEIGHT : 1,
      ).fill(material),
    );
  if (materials.length === 0) fail(`there are no tablebases in ${options.syzygy}`);

  using teacher = await startLabeller(file, options.positions * SAMPLE_BYTES);
  const { bytes, free: samplesAt } = teacher;
  attachMemory(bytes.buffer);

  const random = new Random(BigInt(options.seed));
  const lines = new EndingLines(new Prober(files, fail), random);
  using stage = startStage(0, options.positions, "positions");
  let [games, count, barren] = [0, 0, 0];
  while (count < options.positions) {
    const before = count;
    for (const { position, outcome } of lines.line(materials[random.below(materials.length)])) {
      if (count === options.positions) break;
      writeSample(samplesAt + count++ * SAMPLE_BYTES, position, 0, 1 + outcome);
    }
    games += count > before ? 1 : 0;
    barren = count > before ? 0 : barren + 1;
    if (barren > PATIENCE)
      fail(`the tablebases in ${options.syzygy} hold no ending that a network is asked about`);
    await stage.update(count);
  }

  const end = samplesAt + count * SAMPLE_BYTES;
  teacher.thread.labelSamples(samplesAt, count);
  for (let sample = samplesAt; sample < end; sample += SAMPLE_BYTES)
    setSampleLabel(sample, endingLabel(sampleHalfPoints(sample) - 1, sampleLabel(sample)));

  return writeSampleFile(
    path,
    { labeller: `Syzygy tablebases and ${TEACHER}`, games },
    bytes.subarray(samplesAt, end),
  );
}
