import type { TableSet } from "@ferz/syzygy";
import type { Call, Reply, Setup } from "../thread";

export interface WorkerPort {
  post(message: Setup | Call): void;
  /** Only a busy worker keeps a process alive. */
  setBusy(isBusy: boolean): void;
  terminate(): Promise<unknown>;
}

export interface SyzygySupport {
  findTables(folders: string): Promise<TableSet>;
  /** A worker that can also read the tables. */
  readonly workerCode: string;
}

/** What differs between Node and a browser. */
export interface Platform {
  /** False in a page that is not cross-origin isolated. */
  readonly sharesMemory: boolean;
  readonly maxMemoryBytes: number;
  decodeBase64(text: string): Uint8Array<ArrayBuffer>;
  /** Frees unused memory now, where a program can ask for that. */
  collectGarbage?(): void;
  startWorker(onReply: (reply: Reply) => void, onDeath: (reason: string) => void, code?: string): WorkerPort;
  /** Absent where there are no files to read. */
  loadSyzygy?(): Promise<SyzygySupport>;
}
