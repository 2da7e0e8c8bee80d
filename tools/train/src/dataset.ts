// The files of a run, and the order in which their blocks are learnt.
import { statSync } from "node:fs";
import { err, ok, type Random, type Result } from "@ferz/types";
import { startsAs } from "./container";
import { readGameFile } from "./game-file";
import { readSampleFile, SAMPLE_FILE } from "./sample-file";
import { type Block, labelsIn, type Source } from "./source";

export interface Part extends Block {
  readonly source: Source;
}

/** Blocks from all over the files, few enough to be shuffled in memory. */
export type Window = readonly Part[];

/** About 20,000 games, so that a batch seldom takes two runs from one. */
const WINDOW_LABELS = 1 << 22;
/** Blocks of each file that give held-out samples: enough to measure a loss, and quick. */
const HELD_OUT_BLOCKS = 2000;

const partsOf = (source: Source, blocks: readonly Block[]): Part[] =>
  blocks.map((block) => ({ ...block, source }));

export class Dataset {
  readonly labeller: string;
  readonly games: number;
  readonly labels: number;
  readonly allHeldOut: Window;
  /** The part of those that a validation reads. */
  readonly heldOut: Window;
  /** The most that a window of any epoch can hold, and the largest block. */
  readonly capacity: { readonly labels: number; readonly blockBytes: number };
  private readonly parts: readonly Part[];

  private constructor(sources: readonly Source[]) {
    this.labeller = [...new Set(sources.map(({ labeller }) => labeller))].join("; ");
    this.games = sources.reduce((sum, { games }) => sum + games, 0);
    this.parts = sources.flatMap((source) => partsOf(source, source.blocks));
    this.labels = labelsIn(this.parts);
    this.allHeldOut = sources.flatMap((source) => partsOf(source, source.heldOut));
    this.heldOut = sources.flatMap((source) => partsOf(source, source.heldOut.slice(0, HELD_OUT_BLOCKS)));
    const largest = (field: "labels" | "bytes"): number =>
      [...this.parts, ...this.allHeldOut].reduce((most, part) => Math.max(most, part[field]), 0);
    this.capacity = { labels: WINDOW_LABELS + largest("labels"), blockBytes: largest("bytes") };
  }

  /** Of game files and sample files. A file that is named twice is learnt twice as often. */
  static open(paths: readonly string[]): Result<Dataset, string> {
    const sources: Source[] = [];
    for (const path of paths) {
      const source = readSource(path);
      if (!source.ok) return source;
      sources.push(source.value);
    }
    return ok(new Dataset(sources));
  }

  /** Every block once. */
  *windows(random: Random): Generator<Window> {
    let [window, labels]: [Part[], number] = [[], 0];
    for (const index of permutation(this.parts.length, random)) {
      window.push(this.parts[index]);
      labels += this.parts[index].labels;
      if (labels < WINDOW_LABELS) continue;
      yield window;
      [window, labels] = [[], 0];
    }
    if (window.length > 0) yield window;
  }
}

function readSource(path: string): Result<Source, string> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return err(`cannot read ${path}: no such file`);
  return startsAs(path, SAMPLE_FILE) ? readSampleFile(path) : readGameFile(path);
}

/** Of the numbers below `length`. The generator's BigInts are slow, so it only seeds a 32-bit one. */
export function permutation(length: number, random: Random): Int32Array {
  const order = new Int32Array(length);
  let state = random.below(1 << 30);
  for (let i = 0; i < length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const place = Math.floor((state / 2 ** 32) * (i + 1));
    order[i] = order[place];
    order[place] = i;
  }
  return order;
}
