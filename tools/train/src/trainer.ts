import type { Shape } from "@ferz/eval";
import type { Address } from "@ferz/types";
import { RUN_LENGTH, SAMPLE_BYTES } from "./core/sample";
import type { Dataset } from "./dataset";
import { sharedMemory } from "./kernels";
import { Loader, type Samples } from "./loader";
import { stateFloats } from "./parameters";
import { Team } from "./team";
import { layOut } from "./trainer-memory";
import { compileStudent, type Loss } from "./trainer-thread";

export const MAX_BATCH = 1 << 17;
/** In steps: how often the optimiser samples its covariances, and improves its bases. */
const OBSERVE_EVERY = 4;
const REFRESH_EVERY = 64;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b);

/** A network in floats, and the threads that work on it. */
export class Trainer implements Disposable {
  /** All that a checkpoint must hold, starting with the parameters. */
  readonly state: Float32Array;
  readonly loader: Loader;
  private readonly team: Team<"trainer">;

  constructor(module: WebAssembly.Module, shape: Shape, dataset: Dataset, loss: Loss, threads: number) {
    const { state, end: samples } = layOut(shape, threads);
    const memory = sharedMemory(samples + Loader.bytesFor(dataset));
    const library = compileStudent(shape);
    this.state = new Float32Array(memory.buffer, state, stateFloats(shape));
    this.team = new Team("trainer", { module, memory, library, shape, loss, threads }, threads);
    this.loader = new Loader(dataset, this.team.own, memory, samples);
  }

  /** Takes a whole state, or only its first arrays. */
  async load(state: Float32Array): Promise<void> {
    this.state.set(state);
    this.team.own.startBases();
    await this.team.run("roundRows", () => []);
  }

  /** Takes a run's step number `step`, on a batch. Returns its total loss before that. */
  async learn(batch: Samples, step: number, rate: number, decay: number): Promise<number> {
    const { team } = this;
    const losses = await team.run("findGradient", (thread) => this.shareOf(batch, thread));
    await team.run("gather", () => []);
    if (step % OBSERVE_EVERY === 0) await team.run("observe", () => []);
    await team.run("steer", () => []);
    await team.run("descend", () => [rate, decay]);
    await team.run("roundRows", () => []);
    // The bases have furthest to go at first.
    const interval = Math.min(2 ** Math.floor(Math.log2(step + 1) / 2 + 1), REFRESH_EVERY);
    if ((step + 1) % interval === 0) await team.run("refresh", () => []);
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
