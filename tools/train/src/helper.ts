// A worker thread of a `Team`.
import { parentPort, workerData } from "node:worker_threads";
import { type Call, type HelperData, perform, START } from "./team";

const start = <Name extends HelperData["job"]>({ job, setup, thread }: HelperData<Name>): object =>
  START[job](setup, thread);

const thread = start(workerData);
parentPort?.on("message", (call: Call) => parentPort?.postMessage(perform(thread, call)));
