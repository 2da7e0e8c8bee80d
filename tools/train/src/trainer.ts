import type { Shape } from "@ferz/eval";
import type { Address } from "@ferz/types";
import { RUN_LENGTH, SAMPLE_BYTES } from "./core/sample";
import type { Dataset } from "./dataset";
import { endOfHeaps, sharedMemory } from "./kernels";
import { Loader, type Samples } from "./loader";
import { parameterCount, STATE_ARRAYS } from "./parameters";
import { Team } from "./team";
import { compileStudent, type Loss } from "./trainer-thread";

export const MAX_BATCH = 1 << 17;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b);

/** A network in floats, and the threads that work on it. */
export class Trainer implements Disposable {
  /** All that a checkpoint must hold, starting with the parameters. */
  readonly state: Float32Array;
  readonly loader: Loader;
  private readonly team: Team<"trainer">;

  /** The memory holds the state, a gradient for each thread, the rounded weights, and the loader's samples. */
  constructor(module: WebAssembly.Module, shape: Shape, dataset: Dataset, loss: Loss, threads: number) {
    const floats = parameterCount(shape);
    const state = endOfHeaps(threads);
    const rounded = state + 4 * (STATE_ARRAYS + threads) * floats;
    const samples = rounded + 2 * floats;
    const memory = sharedMemory(samples + Loader.bytesFor(dataset));
    const library = compileStudent(shape);
    this.state = new Float32Array(memory.buffer, state, STATE_ARRAYS * floats);
    this.team = new Team(
      "trainer",
      { module, memory, library, shape, loss, threads, state, rounded },
      threads,
    );
    this.loader = new Loader(dataset, this.team.own, memory, samples);
  }

  /** Takes a whole state, or only parameters. */
  async load(state: Float32Array): Promise<void> {
    this.state.set(state);
    await this.team.run("roundRows", () => []);
  }

  /** Takes one step on a batch. Returns its total loss before that. */
  async learn(batch: Samples, rate: number, decay: number): Promise<number> {
    const losses = await this.team.run("addGradient", (thread) => this.shareOf(batch, thread));
    await this.team.run("descend", () => [rate, decay]);
    await this.team.run("roundRows", () => []);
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
