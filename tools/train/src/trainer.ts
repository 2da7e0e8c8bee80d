// A student, and the threads that feed it a dataset.
import type { Shape } from "@ferz/eval";
import type { Address } from "@ferz/types";
import { RUN_BYTES, RUN_LENGTH, SAMPLE_BYTES } from "./core/sample";
import type { Dataset } from "./dataset";
import { endOfHeaps, type Kernels, sharedMemory } from "./kernels";
import { Loader, type Samples } from "./loader";
import { type Machine, Student } from "./student";
import type { Loss, StudentThread } from "./student-thread";
import { shareOf, Team } from "./team";

export const MAX_BATCH = 1 << 18;
const CAPACITY = Math.ceil(MAX_BATCH / RUN_LENGTH);

export class Trainer implements Disposable {
  readonly student: Student;
  readonly loader: Loader;
  private readonly team: Team<StudentThread & Kernels>;
  private readonly threads: number;

  constructor(module: WebAssembly.Module, shape: Shape, dataset: Dataset, loss: Loss, machine: Machine) {
    const samples = endOfHeaps(machine.threads);
    const memory = sharedMemory(samples + Loader.bytesFor(dataset));
    this.threads = machine.threads;
    this.student = new Student(shape, loss, machine, CAPACITY);
    this.team = Team.start({ job: "student", setup: this.student.setup, module, memory }, machine.threads);
    this.loader = new Loader(dataset, this.team.own, memory, samples);
  }

  load(state: Float32Array): Promise<void> {
    return this.student.load(this.team, state);
  }

  async learn(batch: Samples, rate: number, decay: number): Promise<void> {
    const count = await this.store(batch);
    await this.student.learn(this.team, { first: 0, span: count, offset: 0, stride: 1, count }, rate, decay);
  }

  /** The mean loss on the held-out samples. */
  async validate(): Promise<number> {
    for (const samples of this.loader.heldOut()) {
      for (const batch of batchesOf(samples, MAX_BATCH)) {
        const lessons = await this.store(batch);
        await this.team.run("score", (thread) => shareOf(thread, this.threads, lessons));
      }
    }
    return this.student.takeLoss("validation").loss;
  }

  [Symbol.dispose](): void {
    this.team[Symbol.dispose]();
    this.student[Symbol.dispose]();
  }

  /** At the start of the pool. Returns how many lessons they make. */
  private async store({ start, count }: Samples): Promise<number> {
    const lessons = Math.ceil(count / RUN_LENGTH);
    this.student.finish();
    await this.team.run("store", (thread): [number, Address, number] => {
      const [first, share] = shareOf(thread, this.threads, lessons);
      return [first, start + first * RUN_BYTES, Math.min(share * RUN_LENGTH, count - first * RUN_LENGTH)];
    });
    return lessons;
  }
}

/** Of about `size` samples each, in whole runs. */
export function batchesOf({ start, count }: Samples, size: number): Samples[] {
  const each = RUN_LENGTH * Math.ceil(count / Math.ceil(count / size) / RUN_LENGTH);
  return Array.from({ length: Math.ceil(count / each) }, (_, index) => ({
    start: start + index * each * SAMPLE_BYTES,
    count: Math.min(each, count - index * each),
  }));
}
