// Nodes a second on one thread, against any UCI engines. Arguments: their names or paths.
import { commandFor } from "@ferz/uci/client";
import { FERZ, interleave, printRatio, searchSpeed, startReady } from "./measure";

const ferz = await startReady(FERZ);
for (const program of process.argv.length > 2 ? process.argv.slice(2) : ["ethereal-chess"]) {
  const peer = await startReady(commandFor(program));
  const [ours, theirs] = await interleave(
    9,
    () => searchSpeed(ferz),
    () => searchSpeed(peer),
  );
  printRatio("Search", ours, peer.name, theirs, "M nodes/s");
  await peer.quit();
}
await ferz.quit();
