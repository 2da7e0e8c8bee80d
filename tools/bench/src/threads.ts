// Nodes a second on several threads, against one. Argument: how many (default 2).
import { unwrap } from "@ferz/types";
import { FERZ, interleave, printRatio, searchSpeed, startReady } from "./measure";

const threads = process.argv[2] ?? 2;
const [many, one] = [await startReady(FERZ), await startReady(FERZ)];
unwrap(many.setOption("Threads", threads));
const [together, alone] = await interleave(
  3,
  () => searchSpeed(many),
  () => searchSpeed(one),
);
printRatio(`${threads} threads`, together, "one thread", alone, "M nodes/s");
await Promise.all([many.quit(), one.quit()]);
