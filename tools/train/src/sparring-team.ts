import type { Shape } from "@ferz/eval";
import type { Address } from "@ferz/types";
import { compileKernels, endOfHeaps, type Kernels, sharedMemory } from "./kernels";
import type { Openings } from "./openings";
import type { SparringThread } from "./sparring-thread";
import { type Machine, Student } from "./student";
import type { Loss } from "./student-thread";
import { loadTeacher } from "./teacher";
import { Team } from "./team";

export interface SparringOptions extends Machine {
  /** The teacher's file, if it is not to come from the npm package. */
  readonly teacher: string | undefined;
  readonly openings: Openings;
}

export interface StudentOptions {
  readonly shape: Shape;
  readonly state: Float32Array;
  readonly loss: Loss;
  /** Of its pool, in lessons. */
  readonly capacity: number;
}

/** Threads that share the teacher and a student, and some more memory. */
export interface SparringTeam extends Disposable {
  readonly team: Team<SparringThread & Kernels>;
  readonly student: Student;
  readonly memory: WebAssembly.Memory;
  /** Where the caller's part begins. */
  readonly free: Address;
}

export async function startSparring(
  options: SparringOptions,
  { shape, state, loss, capacity }: StudentOptions,
  freeBytes: number,
): Promise<SparringTeam> {
  const { device, threads, openings } = options;
  const teacher = await loadTeacher(options.teacher, device, threads);
  const student = new Student(shape, loss, options, capacity);
  const [openingsAt, free] = [endOfHeaps(threads), endOfHeaps(threads) + openings.bytes];
  const memory = sharedMemory(free + freeBytes);
  const setup = { teacher: teacher.setup, student: student.setup };
  const team = Team.start({ job: "sparring", setup, module: await compileKernels(), memory }, threads);
  openings.place(memory.buffer, openingsAt);
  await team.run("useOpenings", () => [openingsAt, openings.count]);
  await student.load(team, state);
  const dispose = (): void => {
    for (const part of [team, student, teacher]) part[Symbol.dispose]();
  };
  return { team, student, memory, free, [Symbol.dispose]: dispose };
}
