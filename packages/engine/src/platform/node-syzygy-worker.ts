import { parentPort } from "node:worker_threads";
import { serve } from "../serve";
import { Tablebases } from "../tablebases";

parentPort?.on(
  "message",
  serve((reply) => parentPort?.postMessage(reply), Tablebases),
);
