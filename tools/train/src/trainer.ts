import { scratchBytes } from "./core/gradient";
import { ROW_BYTES, TILE_WIDTH } from "./core/layout";
import { SAMPLE_BYTES } from "./core/sample";
import { endOfHeaps, sharedMemory } from "./kernels";
import { parameterCount } from "./parameters";
import type { SampleFile } from "./sample-file";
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

/** A network in floats, and the threads that work on it. */
export class Trainer implements Disposable {
  /** All that a checkpoint must hold, starting with the parameters. */
  readonly state: Float32Array;
  private readonly team: Team;
  private readonly batch: Uint8Array;
  private readonly arrayBytes: number;

  /** The memory holds the state, a gradient for each thread, the batch, and scratch space for each thread. */
  private constructor(module: WebAssembly.Module, width: number, threads: number) {
    this.arrayBytes = parameterCount(width) * 4;
    const stateAt = endOfHeaps(threads);
    const batchAt = stateAt + (STATE_ARRAYS + threads) * this.arrayBytes;
    const memory = sharedMemory(
      batchAt + MAX_BATCH * SAMPLE_BYTES + threads * scratchBytes(width / TILE_WIDTH),
    );
    this.state = new Float32Array(memory.buffer, stateAt, STATE_ARRAYS * parameterCount(width));
    this.batch = new Uint8Array(memory.buffer, batchAt, MAX_BATCH * SAMPLE_BYTES);
    this.team = new Team(module, memory, threads);
  }

  static async start(
    module: WebAssembly.Module,
    width: number,
    loss: Loss,
    threads: number,
  ): Promise<Trainer> {
    const trainer = new Trainer(module, width, threads);
    const { team, state } = trainer;
    const tiles = width / TILE_WIDTH;
    const scratchAt = trainer.sampleAt(MAX_BATCH);
    await team.run("useNetwork", (thread) => [
      state.byteOffset,
      tiles,
      scratchAt + thread * scratchBytes(tiles),
    ]);
    await team.run("useLoss", () => [loss.scale, loss.resultWeight]);
    return trainer;
  }

  /** Takes one step on a batch of the training samples. Returns their mean loss before it. */
  async learn(
    samples: SampleFile,
    first: number,
    count: number,
    rate: number,
    decay: number,
  ): Promise<number> {
    const { team, arrayBytes } = this;
    const stateAt = this.state.byteOffset;
    samples.read(samples.header.heldOut + first, count, this.batch);
    const loss = await team.run("addGradient", (thread) => [
      ...this.samplesFor(thread, count),
      stateAt + (STATE_ARRAYS + thread) * arrayBytes,
    ]);
    await team.run("descend", (thread) => {
      const [firstRow, rows] = team.share(thread, arrayBytes / ROW_BYTES);
      return [stateAt + firstRow * ROW_BYTES, rows * ROW_BYTES, arrayBytes, team.size, rate, decay];
    });
    return loss / count;
  }

  /** The mean loss on the held-out games. */
  async validate(samples: SampleFile): Promise<number> {
    const { heldOut } = samples.header;
    let loss = 0;
    for (let first = 0; first < heldOut; first += MAX_BATCH) {
      const count = Math.min(MAX_BATCH, heldOut - first);
      samples.read(first, count, this.batch);
      loss += await this.team.run("totalLoss", (thread) => this.samplesFor(thread, count));
    }
    return loss / heldOut;
  }

  [Symbol.dispose](): void {
    this.team[Symbol.dispose]();
  }

  private samplesFor(thread: number, count: number): [address: number, count: number] {
    const [first, share] = this.team.share(thread, count);
    return [this.sampleAt(first), share];
  }

  private sampleAt(index: number): number {
    return this.batch.byteOffset + index * SAMPLE_BYTES;
  }
}
