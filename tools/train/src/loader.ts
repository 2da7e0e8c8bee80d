// Turns blocks of a dataset into samples, in the kernels' memory.
import { fail } from "@ferz/command/exit";
import type { Address, Random } from "@ferz/types";
import { readAt } from "./container";
import { ILLEGAL_GAME } from "./core/replay";
import { RUN_BYTES, RUN_LENGTH, SAMPLE_BYTES } from "./core/sample";
import { GAME_HEADER_BYTES } from "./core/step";
import { type Dataset, type Part, permutation, type Window } from "./dataset";
import type { Kernels } from "./kernels";

/** Valid until the loader's next call. */
export interface Samples {
  readonly start: Address;
  readonly count: number;
}

export class Loader {
  private readonly bytes: Buffer;
  private readonly mixed: Address;
  private readonly block: Address;

  /** It takes `Loader.bytesFor(dataset)` of the memory from `inOrder` on. */
  constructor(
    private readonly dataset: Dataset,
    private readonly kernels: Kernels,
    memory: WebAssembly.Memory,
    private readonly inOrder: Address,
  ) {
    this.bytes = Buffer.from(memory.buffer);
    this.mixed = inOrder + dataset.capacity.labels * SAMPLE_BYTES;
    this.block = this.mixed + dataset.capacity.labels * SAMPLE_BYTES;
  }

  static bytesFor({ capacity }: Dataset): number {
    return 2 * capacity.labels * SAMPLE_BYTES + capacity.blockBytes;
  }

  /** The window's training samples, with their runs in random order. */
  training(window: Window, random: Random): Samples {
    let count = 0;
    for (const part of window) count += this.read(part, false, this.inOrder + count * SAMPLE_BYTES);
    const order = permutation(Math.floor(count / RUN_LENGTH), random);
    for (const [to, from] of order.entries())
      this.kernels.copyRun(this.mixed + to * RUN_BYTES, this.inOrder + from * RUN_BYTES);
    const tail = order.length * RUN_BYTES;
    this.bytes.copyWithin(this.mixed + tail, this.inOrder + tail, this.inOrder + count * SAMPLE_BYTES);
    return { start: this.mixed, count };
  }

  *heldOut(parts: Window = this.dataset.heldOut): Generator<Samples> {
    let count = 0;
    for (const part of parts) {
      if (count + part.labels > this.dataset.capacity.labels) {
        yield { start: this.inOrder, count };
        count = 0;
      }
      count += this.read(part, true, this.inOrder + count * SAMPLE_BYTES);
    }
    yield { start: this.inOrder, count };
  }

  view({ start, count }: Samples): Uint8Array {
    return this.bytes.subarray(start, start + count * SAMPLE_BYTES);
  }

  /** Returns how many samples it wrote. */
  private read({ source, start, bytes, labels }: Part, isHeldOut: boolean, samples: Address): number {
    const target = source.kind === "samples" ? samples : this.block;
    if (readAt(source.path, start, this.bytes.subarray(target, target + bytes)).length < bytes)
      fail(`${source.path} has shrunk`);
    if (source.kind === "samples") return labels;

    let [count, hasHeldOut] = [0, false];
    for (
      let game = target;
      game < target + bytes;
      game += GAME_HEADER_BYTES + 4 * this.bytes.readInt32LE(game)
    ) {
      const found = this.kernels.replay(
        game,
        source.kind === "unfiltered games",
        samples + count * SAMPLE_BYTES,
      );
      if (found === ILLEGAL_GAME)
        fail(`${source.path}: the game at byte ${start + game - target} has an illegal move`);
      if (isHeldOut && found > 0) return found;
      if (hasHeldOut) count += found;
      hasHeldOut ||= found > 0;
    }
    return count;
  }
}
