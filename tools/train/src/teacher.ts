import type { Address } from "@ferz/types";
import { compileTeacher } from "./generator-thread";
import { compileKernels, endOfHeaps, sharedMemory } from "./kernels";
import { loadTeacher, TEACHER_BYTES } from "./teacher-file";
import { Team } from "./team";

export interface TeacherOptions {
  /** The network's file, if it is not to come from the npm package. */
  readonly file?: string;
  readonly threads: number;
}

/** Threads that share the teacher, and some more memory. */
export interface Teacher extends Disposable {
  readonly team: Team<"generator">;
  /** The whole memory. */
  readonly bytes: Uint8Array;
  /** Where the caller's part begins. */
  readonly free: Address;
}

export async function startTeacher(options: TeacherOptions, freeBytes: number): Promise<Teacher> {
  const { threads } = options;
  const teacher = endOfHeaps(threads);
  const free = teacher + TEACHER_BYTES;
  const memory = sharedMemory(free + freeBytes);
  const bytes = new Uint8Array(memory.buffer);
  await loadTeacher(bytes.subarray(teacher, free), options.file);
  const module = await compileKernels("generator");
  const team = new Team("generator", { module, memory, library: compileTeacher(), teacher }, threads);
  return { team, bytes, free, [Symbol.dispose]: () => team[Symbol.dispose]() };
}
