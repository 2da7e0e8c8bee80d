// A compiled library, and the memory that its loops work in. That is the GPU's, if they were compiled for one.
import { fail } from "@ferz/command/exit";
import koffi from "koffi";

/** An address in that memory, which every thread may use. */
export type Pointer = number;

export class Library implements Disposable {
  /** Waits for the work in the background. */
  readonly finish: () => void;
  readonly upload: (to: Pointer, from: ArrayBufferView, bytes: number) => void;
  readonly download: (to: ArrayBufferView, from: Pointer, bytes: number) => void;
  private readonly native: ReturnType<typeof koffi.load>;
  private readonly allocated: Pointer[] = [];

  /** Its sources must include memory.c. */
  constructor(readonly path: string) {
    this.native = koffi.load(path);
    this.finish = this.func("void finish()");
    this.upload = this.func("void transfer(size_t, void *, size_t)");
    this.download = this.func("void transfer(void *, size_t, size_t)");
  }

  /** The declaration gives a `Pointer` as `size_t`, and an array of the host as `void *`. */
  func<Result = void>(declaration: string): (...args: (number | ArrayBufferView)[]) => Result {
    return this.native.func(declaration);
  }

  /** Zeros, which last until this is disposed of. */
  allocate(bytes: number): Pointer {
    const pointer = this.func<Pointer>("size_t allocate(size_t)")(bytes);
    if (pointer === 0) fail(`there is no room for another ${Math.ceil(bytes / 2 ** 20)} MB`);
    this.allocated.push(pointer);
    return pointer;
  }

  [Symbol.dispose](): void {
    for (const pointer of this.allocated.splice(0)) this.func("void release(size_t)")(pointer);
  }
}
