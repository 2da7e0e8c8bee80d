import { totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { NODE_WORKER } from "#built";
import type { Platform } from "./platform";

export const platform: Platform = {
  sharesMemory: true,
  // The system may promise more than it has, and then kill the process that uses it.
  maxMemoryBytes: Math.min(2 ** 32, totalmem(), process.constrainedMemory() || Infinity),
  decodeBase64: (text) => Buffer.from(text, "base64"),
  loadSyzygy: () => import("./node-syzygy"),

  // V8 does not weigh shared memory when it decides to collect, so an idle thread would keep gigabytes.
  collectGarbage() {
    process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
    process.getBuiltinModule("node:vm").runInNewContext("gc()");
  },

  startWorker(onReply, onDeath, code = NODE_WORKER) {
    // The flags of the embedding program, such as loaders, are not for this worker.
    const worker = new Worker(code, { eval: true, execArgv: [] });
    worker.on("message", onReply);
    worker.on("error", (error) => onDeath(error.message));
    worker.on("exit", (code) => onDeath(`exit code ${code}`));
    worker.unref();
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => worker.terminate(),
    };
  },
};
