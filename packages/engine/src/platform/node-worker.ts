import { parentPort } from "node:worker_threads";
import { serve } from "../serve";

parentPort?.on(
  "message",
  serve((reply) => parentPort?.postMessage(reply)),
);
