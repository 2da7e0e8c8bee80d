import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { MessageChannel as NodeChannel, type TransferListItem, Worker } from "node:worker_threads";
import { NODE_WORKER } from "#built";
import type { Platform } from "./platform";

/** A worker compiles little JavaScript, and by default would reserve 512 MB of address space for it. */
const resourceLimits = { codeRangeSizeMb: 16 };

export const platform: Platform = {
  sharesMemory: true,
  // The system may promise more than it has, and then kill the process that uses it.
  maxMemoryBytes: Math.min(2 ** 32, totalmem(), process.constrainedMemory() || Infinity),
  decodeBase64: (text) => Buffer.from(text, "base64"),
  loadSyzygy: () => import("./node-syzygy"),
  coreCount: availableParallelism,
  openChannel: () => new NodeChannel() as unknown as MessageChannel,

  spareAddressBytes() {
    const limit = numberInProc("limits", /^Max address space +(\d+)/m);
    return limit === undefined ? Infinity : limit - 1024 * (numberInProc("status", /^VmSize:\s+(\d+)/m) ?? 0);
  },

  startWorker(onReply, onDeath, code = NODE_WORKER) {
    // The flags of the embedding program, such as loaders, are not for this worker.
    const worker = new Worker(code, { eval: true, execArgv: [], resourceLimits });
    worker.on("message", onReply);
    worker.on("error", (error) => onDeath(error.message));
    worker.on("exit", (code) => onDeath(`exit code ${code}`));
    worker.unref();
    return {
      post: (message, transfer) => worker.postMessage(message, transfer as unknown as TransferListItem[]),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => worker.terminate(),
    };
  },
};

/** Only Linux has these files, and a sandbox may hide them. */
function numberInProc(file: string, pattern: RegExp): number | undefined {
  try {
    return Number(pattern.exec(readFileSync(`/proc/self/${file}`, "utf8"))?.[1]) || undefined;
  } catch {
    return undefined;
  }
}
