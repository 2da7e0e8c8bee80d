import type { TableSet } from "@ferz/syzygy";
import type { Message, Reply } from "../thread";

export interface WorkerPort {
  post(message: Message, transfer: Transferable[]): void;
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
  coreCount(): number;
  /** What is left below the process's limit on address space, or `Infinity`. */
  spareAddressBytes(): number;
  openChannel(): MessageChannel;
  startWorker(onReply: (reply: Reply) => void, onDeath: (reason: string) => void, code?: string): WorkerPort;
  /** Absent where there are no files to read. */
  loadSyzygy?(): Promise<SyzygySupport>;
}
