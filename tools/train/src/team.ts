import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type GeneratorSetup, generatorThread } from "./generator-thread";
import { type TrainerSetup, trainerThread } from "./trainer-thread";

interface Setups {
  generator: GeneratorSetup;
  trainer: TrainerSetup;
}
interface Threads {
  generator: ReturnType<typeof generatorThread>;
  trainer: ReturnType<typeof trainerThread>;
}
type Job = keyof Setups;

export const START: { [Name in Job]: (setup: Setups[Name], thread: number) => Threads[Name] } = {
  generator: generatorThread,
  trainer: trainerThread,
};

export interface HelperData<Name extends Job = Job> {
  readonly job: Name;
  readonly setup: Setups[Name];
  readonly thread: number;
}

export interface Call {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** A thread's functions give a number or nothing. */
export function perform(thread: object, { name, args }: Call): number {
  return Reflect.apply(Reflect.get(thread, name), undefined, args) ?? 0;
}

type ArgumentsOf<Task> = Task extends (...args: infer Arguments) => unknown ? Arguments : never;

/** Workers do not inherit the loader that runs TypeScript. */
const HELPER = `import(${JSON.stringify(import.meta.resolve("tsx/esm/api"))}).then(({ tsImport }) =>
  tsImport("./helper.ts", ${JSON.stringify(import.meta.url)}))`;

/** This thread and its helpers, which do one job on one memory. */
export class Team<Name extends Job> implements Disposable {
  readonly own: Threads[Name];
  private readonly helpers: Worker[] = [];

  constructor(
    job: Name,
    setup: Setups[Name],
    readonly size: number,
  ) {
    this.own = START[job](setup, 0);
    for (let thread = 1; thread < size; thread++) {
      const workerData: HelperData<Name> = { job, setup, thread };
      this.helpers.push(new Worker(HELPER, { eval: true, workerData }));
    }
  }

  /** Runs a function on every thread at once, and gives what each returns. */
  async run<Task extends keyof Threads[Name] & string>(
    name: Task,
    argsFor: (thread: number) => ArgumentsOf<Threads[Name][Task]>,
  ): Promise<number[]> {
    const answers = this.helpers.map((helper, index) => {
      helper.postMessage({ name, args: argsFor(index + 1) } satisfies Call);
      return once(helper, "message");
    });
    const own = perform(this.own, { name, args: argsFor(0) });
    return [own, ...(await Promise.all(answers)).flat()];
  }

  /** A thread's part of `count` things: the first, and how many. */
  share(thread: number, count: number): [number, number] {
    const boundary = (index: number): number => Math.floor((count * index) / this.size);
    return [boundary(thread), boundary(thread + 1) - boundary(thread)];
  }

  [Symbol.dispose](): void {
    for (const helper of this.helpers) void helper.terminate();
  }
}
