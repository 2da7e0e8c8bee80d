import { kingBucketCount, type Shape } from "@ferz/eval";
import type { Address } from "@ferz/types";
import { scratchBytes } from "./core/gradient";
import type { Layout } from "./core/layout";
import { RUN_LENGTH, SAMPLE_BYTES } from "./core/sample";
import type { Dataset } from "./dataset";
import { endOfHeaps, type Kernels, sharedMemory } from "./kernels";
import { Loader, type Samples } from "./loader";
import { layoutOf } from "./parameters";
import { Team } from "./team";

export interface Loss {
  /** The centipawns that one unit of the sigmoid spans. */
  readonly scale: number;
  /** The part of the target that comes from the game's result. */
  readonly resultWeight: number;
}

export const MAX_BATCH = 1 << 17;
/** Parameters, and Adam's means and variances. */
export const STATE_ARRAYS = 3;
/** Turns most of the products to zero, at little cost in loss. */
const PRODUCT_COST = 1e-5;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b);

/** A network in floats, and the threads that work on it. */
export class Trainer implements Disposable {
  /** All that a checkpoint must hold, starting with the parameters. */
  readonly state: Float32Array;
  readonly loader: Loader;
  private readonly team: Team<Kernels<"trainer">>;
  private readonly layout: Layout;
  private readonly rounded: Address;
  private readonly scratch: Address;

  /** The memory holds the state, a gradient for each thread, the rounded weights, scratch space, and the loader's samples. */
  private constructor(module: WebAssembly.Module, shape: Shape, dataset: Dataset, threads: number) {
    this.layout = layoutOf(shape);
    const stateAt = endOfHeaps(threads);
    this.rounded = stateAt + (STATE_ARRAYS + threads) * this.layout.bytes();
    this.scratch = this.rounded + this.layout.bytes() / 2;
    const samplesAt = this.scratch + threads * scratchBytes(this.layout.tiles);
    const memory = sharedMemory(samplesAt + Loader.bytesFor(dataset));
    this.state = new Float32Array(memory.buffer, stateAt, (STATE_ARRAYS * this.layout.bytes()) / 4);
    this.team = new Team(module, memory, threads);
    this.loader = new Loader(dataset, this.team.kernels, memory, samplesAt);
  }

  static async start(
    module: WebAssembly.Module,
    shape: Shape,
    dataset: Dataset,
    loss: Loss,
    threads: number,
  ): Promise<Trainer> {
    const trainer = new Trainer(module, shape, dataset, threads);
    const { team, state, rounded, scratch, layout } = trainer;
    await team.run("useShape", () => [shape.width, kingBucketCount(shape)]);
    for (const [square, bucket] of shape.kingBuckets.entries())
      await team.run("useKingBucket", () => [square, bucket]);
    await team.run("useNetwork", (thread) => [
      state.byteOffset,
      rounded,
      scratch + thread * scratchBytes(layout.tiles),
    ]);
    await team.run("useLoss", () => [loss.scale, loss.resultWeight, PRODUCT_COST]);
    return trainer;
  }

  /** Takes a whole state, or only parameters. */
  load(state: Float32Array): void {
    this.state.set(state);
    this.team.kernels.roundTiles(0, this.layout.tiles);
  }

  /** Takes one step on a batch. Returns its total loss before that. */
  async learn(batch: Samples, rate: number, decay: number): Promise<number> {
    const { team, layout } = this;
    const stateAt = this.state.byteOffset;
    const losses = await team.run("addGradient", (thread) => [
      ...this.shareOf(batch, thread),
      stateAt + (STATE_ARRAYS + thread) * layout.bytes(),
    ]);
    await team.run("descend", (thread) => [
      stateAt,
      ...team.share(thread, layout.tiles),
      team.size,
      rate,
      decay,
    ]);
    await team.run("roundTiles", (thread) => team.share(thread, layout.tiles));
    return sum(losses);
  }

  /** The mean loss on the held-out samples. */
  async validate(): Promise<number> {
    let [loss, count] = [0, 0];
    for (const samples of this.loader.heldOut()) {
      loss += sum(await this.team.run("totalLoss", (thread) => this.shareOf(samples, thread)));
      count += samples.count;
    }
    return loss / count;
  }

  [Symbol.dispose](): void {
    this.team[Symbol.dispose]();
  }

  /** Whole runs. */
  private shareOf({ start, count }: Samples, thread: number): [start: Address, count: number] {
    const [first, share] = this.team
      .share(thread, Math.ceil(count / RUN_LENGTH))
      .map((runs) => runs * RUN_LENGTH);
    return [start + first * SAMPLE_BYTES, Math.min(share, count - first)];
  }
}
