// A worker thread of a `Team`.
import { parentPort, workerData } from "node:worker_threads";
import { instantiate } from "./kernels";
import { type Call, type Exports, type HelperData, perform } from "./team";

const { module, memory, thread }: HelperData = workerData;
const kernels = instantiate<Exports>(module, memory, thread);
parentPort?.on("message", (call: Call) => parentPort?.postMessage(perform(kernels, call)));
