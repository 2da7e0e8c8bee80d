import { type FileHandle, open, truncate } from "node:fs/promises";
import { writing } from "./file-error";

/** A file that grows by whole entries, at a cost that does not depend on its size. */
export class AppendFile {
  private constructor(
    private readonly path: string,
    private readonly handle: FileHandle,
  ) {}

  static async open(path: string): Promise<AppendFile> {
    return new AppendFile(path, await writing(path, () => open(path, "a")));
  }

  /** With `durable`, the entry survives a power cut once this resolves. */
  append(text: string, { durable = false } = {}): Promise<void> {
    return writing(this.path, async () => {
      const before = await this.handle.stat();
      try {
        await this.handle.appendFile(text);
        if (durable) await this.handle.datasync();
      } catch (error) {
        // A full disk may have taken half of it. By path, since Windows cuts no file through a handle that appends.
        // If that fails too, the first error is still the one that names the cause.
        await truncate(this.path, before.size).catch(() => {});
        throw error;
      }
    });
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}
