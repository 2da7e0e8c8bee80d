import { retryifyAsync } from "stubborn-utils";
import writeFileAtomic from "write-file-atomic";

const PATIENCE_MS = 3000;

/** Windows refuses to rename a file while a virus scanner or a reader has it open. */
const isRetriable = (error: unknown): boolean =>
  process.platform === "win32" &&
  /^(?:EPERM|EACCES|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? "");

/** Whole or not at all, however the process ends. */
export const replaceFile = (path: string, content: string | Buffer): Promise<void> =>
  retryifyAsync(writeFileAtomic, { isRetriable })({ timeout: PATIENCE_MS })(path, content);
