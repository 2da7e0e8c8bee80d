import { BROWSER_WORKER } from "#built";
import type { Platform } from "./platform";

let workerUrl: string | undefined;

export const platform: Platform = {
  // Some WebKit browsers are isolated, and still have no shared buffers.
  sharesMemory: globalThis.crossOriginIsolated === true && typeof SharedArrayBuffer === "function",
  // Phones refuse to reserve much more.
  maxMemoryBytes: 2 ** 29,
  decodeBase64: (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),
  coreCount: () => navigator.hardwareConcurrency,
  spareAddressBytes: () => Infinity,
  openChannel: () => new MessageChannel(),

  startWorker(onReply, onDeath) {
    workerUrl ??= URL.createObjectURL(new Blob([BROWSER_WORKER], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onDeath(event.message ?? "it could not be started");
    };
    return {
      post: (message, transfer) => worker.postMessage(message, transfer),
      setBusy: () => {},
      terminate: async () => worker.terminate(),
    };
  },
};
