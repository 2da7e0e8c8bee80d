import type { Call, Reply, Setup } from "../thread";

export interface WorkerPort {
  post(message: Setup | Call): void;
  /** Only a busy worker keeps a process alive. */
  setBusy(isBusy: boolean): void;
  terminate(): Promise<unknown>;
}

/** What differs between Node and a browser. */
export interface Platform {
  /** False in a page that is not cross-origin isolated. */
  readonly sharesMemory: boolean;
  readonly maxMemoryBytes: number;
  decodeBase64(text: string): Uint8Array<ArrayBuffer>;
  startWorker(onReply: (reply: Reply) => void, onDeath: (reason: string) => void): WorkerPort;
}
