import { setImmediate } from "node:timers/promises";
import { fail } from "@ferz/command/exit";
import { findTables, Prober } from "@ferz/syzygy";
import { attachMemory, type Piece, Random, Role, roleOf } from "@ferz/types";
import type { EngineCommand } from "@ferz/uci/client";
import { encodeHeader, writeAtomically } from "./container";
import { SAMPLE_BYTES, writeSample } from "./core/sample";
import { TEACHER_BYTES } from "./core/teacher/layout";
import { EndingLines, endingLabel } from "./endings";
import { compileKernels, endOfHeaps, instantiate, type Kernels, sharedMemory } from "./kernels";
import { SAMPLE_FILE, type SampleHeader } from "./sample-file";
import { startStage } from "./stage";
import { exportTeacher } from "./teacher-games";

export interface EndingOptions {
  readonly syzygy: string;
  readonly positions: number;
  readonly seed: number;
}

export const MAX_ENDING_POSITIONS = 50_000_000;
/** Endings with pawns are the commoner, and hang on finer points. */
const PAWN_WEIGHT = 4;
const HELD_OUT_SHARE = 0.01;
/** Lines in a row without a sample, after which the tables are taken to be of no use. */
const PATIENCE = 10_000;

export async function writeEndings(
  path: string,
  stockfish: EngineCommand,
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

  const samplesAt = endOfHeaps(1) + TEACHER_BYTES;
  const memory = sharedMemory(samplesAt + options.positions * SAMPLE_BYTES);
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(exportTeacher(stockfish), endOfHeaps(1));
  const kernels = instantiate<Kernels<"generator">>(await compileKernels("generator"), memory, 0);
  kernels.attachTeacher(endOfHeaps(1));
  attachMemory(memory.buffer);

  const random = new Random(BigInt(options.seed));
  const lines = new EndingLines(new Prober(files, fail), random);
  using stage = startStage(0, options.positions, "positions");
  let [games, count, barren] = [0, 0, 0];
  while (count < options.positions) {
    const before = count;
    for (const { position, outcome } of lines.line(materials[random.below(materials.length)])) {
      if (count === options.positions) break;
      const sample = samplesAt + count++ * SAMPLE_BYTES;
      writeSample(sample, position, 0, 1 + outcome);
      writeSample(sample, position, endingLabel(outcome, kernels.teacherScore(sample)), 1 + outcome);
    }
    games += count > before ? 1 : 0;
    barren = count > before ? 0 : barren + 1;
    if (barren > PATIENCE)
      fail(`the tablebases in ${options.syzygy} hold no ending that a network is asked about`);
    stage.update(count);
    // The progress bar draws from a timer.
    await setImmediate();
  }

  const heldOut = Math.floor(count * HELD_OUT_SHARE);
  const header = {
    labeller: "Syzygy tablebases and Stockfish 15.1's network",
    games,
    heldOut,
    training: count - heldOut,
  };
  writeAtomically(path, [
    encodeHeader(SAMPLE_FILE, header),
    bytes.subarray(samplesAt, samplesAt + count * SAMPLE_BYTES),
  ]);
  return header;
}
