import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { instantiate, type Kernels, type Workplace } from "./kernels";
import { type SparringSetup, type SparringThread, sparringThread } from "./sparring-thread";
import { type StudentSetup, type StudentThread, studentThread } from "./student-thread";
import { type TeacherSetup, type TeacherThread, teacherThread } from "./teacher-thread";

interface Setups {
  teacher: TeacherSetup;
  student: StudentSetup;
  sparring: SparringSetup;
}
interface Threads {
  teacher: TeacherThread;
  student: StudentThread;
  sparring: SparringThread;
}
type Job = keyof Setups;

const JOBS: { [Name in Job]: (place: Workplace, setup: Setups[Name]) => Threads[Name] } = {
  teacher: teacherThread,
  student: studentThread,
  sparring: sparringThread,
};

export interface Assignment<Name extends Job = Job> {
  readonly job: Name;
  readonly setup: Setups[Name];
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
}

export function startThread<Name extends Job>(
  assignment: Assignment<Name>,
  thread: number,
): Threads[Name] & Kernels {
  const { job, setup, module, memory } = assignment;
  const kernels = instantiate(module, memory, thread);
  return { ...kernels, ...JOBS[job]({ kernels, memory, thread }, setup) };
}

export interface Call {
  readonly name: PropertyKey;
  readonly args: readonly unknown[];
}

export function perform(thread: object, { name, args }: Call): unknown {
  return Reflect.apply(Reflect.get(thread, name), undefined, args);
}

type ArgumentsOf<Task> = Task extends (...args: infer Arguments) => unknown ? Arguments : never;
type ResultOf<Task> = Task extends (...args: never) => infer Result ? Result : never;

/** Workers do not inherit the loader that runs TypeScript. */
const HELPER = `import(${JSON.stringify(import.meta.resolve("tsx/esm/api"))}).then(({ tsImport }) =>
  tsImport("./helper.ts", ${JSON.stringify(import.meta.url)}))`;

/** This thread and its helpers, which do one job on one memory. */
export class Team<Thread extends object> implements Disposable {
  private constructor(
    readonly own: Thread,
    private readonly helpers: readonly Worker[],
  ) {}

  static start<Name extends Job>(assignment: Assignment<Name>, size: number): Team<Threads[Name] & Kernels> {
    const helpers = Array.from(
      { length: size - 1 },
      (_, index) => new Worker(HELPER, { eval: true, workerData: { assignment, thread: index + 1 } }),
    );
    return new Team(startThread(assignment, 0), helpers);
  }

  /** Runs a function on every thread at once, or on the first few, and gives what each returns. */
  async run<Task extends keyof Thread>(
    name: Task,
    argsFor: (thread: number) => ArgumentsOf<Thread[Task]>,
    threads: number = this.helpers.length + 1,
  ): Promise<ResultOf<Thread[Task]>[]> {
    const answers = this.helpers.slice(0, threads - 1).map((helper, index) => {
      helper.postMessage({ name, args: argsFor(index + 1) } satisfies Call);
      return once(helper, "message");
    });
    try {
      const own = perform(this.own, { name, args: argsFor(0) });
      return [own, ...(await Promise.all(answers)).flat()];
    } finally {
      // After an error the caller frees the native memory that the others work in.
      await Promise.allSettled(answers);
    }
  }

  [Symbol.dispose](): void {
    for (const helper of this.helpers) void helper.terminate();
  }
}

/** A thread's part of `count` things: the first, and how many. */
export function shareOf(thread: number, threads: number, count: number): [number, number] {
  const boundary = (index: number): number => Math.floor((count * index) / threads);
  return [boundary(thread), boundary(thread + 1) - boundary(thread)];
}
