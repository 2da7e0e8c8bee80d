// A dataset's positions, for programs that read no moves.
import { fail } from "@ferz/command/exit";
import { Random } from "@ferz/types";
import { encodeHeader } from "./container";
import { SAMPLE_BYTES } from "./core/sample";
import type { Dataset } from "./dataset";
import { endOfHeaps, instantiate, sharedMemory } from "./kernels";
import { Loader } from "./loader";
import { SAMPLE_FILE, type SampleHeader } from "./sample-file";
import { formatSamples } from "./sample-text";
import { writeStream } from "./write-stream";

/** Each part is valid until the next is taken. */
type Parts = () => Generator<Uint8Array>;

/** The training samples come in the order that an epoch would take them. */
function samplesOf(
  module: WebAssembly.Module,
  dataset: Dataset,
  seed: number,
): [heldOut: Parts, training: Parts] {
  const memory = sharedMemory(endOfHeaps(1) + Loader.bytesFor(dataset));
  const loader = new Loader(dataset, instantiate(module, memory, 0), memory, endOfHeaps(1));
  function* heldOut(): Generator<Uint8Array> {
    for (const samples of loader.heldOut(dataset.allHeldOut)) yield loader.view(samples);
  }
  function* training(): Generator<Uint8Array> {
    const random = new Random(BigInt(seed));
    for (const window of dataset.windows(random)) yield loader.view(loader.training(window, random));
  }
  return [heldOut, training];
}

export async function shuffle(
  module: WebAssembly.Module,
  dataset: Dataset,
  path: string,
  seed: number,
): Promise<SampleHeader> {
  const [heldOut, training] = samplesOf(module, dataset, seed);
  // The header comes first, so the games are replayed once just to count.
  const total = (parts: Parts): number =>
    Array.from(parts()).reduce((sum, { length }) => sum + length / SAMPLE_BYTES, 0);
  const { labeller, games } = dataset;
  const header = { labeller, games, heldOut: total(heldOut), training: total(training) };
  if (header.training === 0) fail("too few games: generate more");

  function* parts(): Generator<Uint8Array> {
    yield encodeHeader(SAMPLE_FILE, header);
    yield* heldOut();
    yield* training();
  }
  await writeStream(path, parts());
  return header;
}

/** Every position, with those that are held out first. */
export function* sampleLines(module: WebAssembly.Module, dataset: Dataset, seed: number): Generator<string> {
  for (const parts of samplesOf(module, dataset, seed)) {
    for (const samples of parts()) yield* formatSamples(samples);
  }
}
