import { fail } from "@ferz/command/exit";
import { Random } from "@ferz/types";
import { encodeHeader, writeAtomically } from "./container";
import type { Dataset } from "./dataset";
import { endOfHeaps, instantiate, type Kernels, sharedMemory } from "./kernels";
import { Loader, type Samples } from "./loader";
import { SAMPLE_FILE, type SampleHeader } from "./sample-file";

/** Writes the samples of one epoch, in the order that training would take them. */
export function shuffle(
  module: WebAssembly.Module,
  dataset: Dataset,
  path: string,
  seed: number,
): SampleHeader {
  const memory = sharedMemory(endOfHeaps(1) + Loader.bytesFor(dataset));
  const loader = new Loader(
    dataset,
    instantiate<Kernels<"trainer">>(module, memory, 0),
    memory,
    endOfHeaps(1),
  );
  const heldOut = (): Iterable<Samples> => loader.heldOut(dataset.allHeldOut);
  function* training(): Generator<Samples> {
    const random = new Random(BigInt(seed));
    for (const window of dataset.windows(random)) yield loader.training(window, random);
  }

  // The header comes first, so the games are replayed once just to count.
  const total = (all: Iterable<Samples>): number =>
    Array.from(all).reduce((sum, { count }) => sum + count, 0);
  const { labeller, games } = dataset;
  const header = { labeller, games, heldOut: total(heldOut()), training: total(training()) };
  if (header.training === 0) fail("too few games: generate more");

  function* parts(): Generator<Uint8Array> {
    yield encodeHeader(SAMPLE_FILE, header);
    for (const samples of heldOut()) yield loader.view(samples);
    for (const samples of training()) yield loader.view(samples);
  }
  writeAtomically(path, parts());
  return header;
}
