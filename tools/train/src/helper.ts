// A worker thread of a `Team`.
import { parentPort, workerData } from "node:worker_threads";
import { type Call, perform, startThread } from "./team";

const thread = startThread(workerData.assignment, workerData.thread);
parentPort?.on("message", (call: Call) => parentPort?.postMessage(perform(thread, call)));
