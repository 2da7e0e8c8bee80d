import type { Address } from "@ferz/types";
import { PIECE_FEATURES, RELATION_FEATURES, STACKS, TEACHER_WIDTH } from "./core/teacher/layout";
import { compileKernels, endOfHeaps, type Kernels, SCRATCH_BYTES, sharedMemory } from "./kernels";
import { Library } from "./library";
import { compileNative, type Device } from "./native";
import { readTeacher } from "./teacher-file";
import type { TeacherSetup, TeacherThread } from "./teacher-thread";
import { startThread } from "./team";

const compileTeacher = (device: Device): string =>
  compileNative(
    ["teacher.c", "memory.c"],
    { BLOCK_THREADS: TEACHER_WIDTH / 2, TEACHER_WIDTH, STACKS, PIECE_FEATURES, RELATION_FEATURES },
    device,
  );

/** Puts the teacher where native code can reach it. Without a file it comes from the npm package. */
export async function loadTeacher(
  file: string | undefined,
  device: Device,
  threads: number,
): Promise<Disposable & { readonly setup: TeacherSetup }> {
  const bytes = await readTeacher(file);
  const library = new Library(compileTeacher(device));
  const weights = library.allocate(bytes.length);
  library.upload(weights, bytes, bytes.length);
  const scratches = Array.from({ length: threads }, () => library.allocate(SCRATCH_BYTES));
  return {
    setup: { library: library.path, weights, scratches },
    [Symbol.dispose]: () => library[Symbol.dispose](),
  };
}

/** The teacher on this thread alone, with some more memory. */
export interface Labeller extends Disposable {
  readonly thread: TeacherThread & Kernels;
  /** The whole memory. */
  readonly bytes: Uint8Array;
  /** Where the caller's part begins. */
  readonly free: Address;
}

export async function startLabeller(file: string | undefined, freeBytes: number): Promise<Labeller> {
  const [teacher, free] = [await loadTeacher(file, "cpu", 1), endOfHeaps(1)];
  const memory = sharedMemory(free + freeBytes);
  const thread = startThread(
    { job: "teacher", setup: teacher.setup, module: await compileKernels(), memory },
    0,
  );
  return { ...teacher, thread, bytes: new Uint8Array(memory.buffer), free };
}
