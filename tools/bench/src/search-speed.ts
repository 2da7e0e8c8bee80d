// Nodes a second on one thread, against any UCI engines. Arguments: their names or paths.
// `--ferz FILE` measures an executable, and `--network FILE` another network.
import { parseArgs } from "node:util";
import { unwrap } from "@ferz/types";
import { commandFor } from "@ferz/uci/client";
import { FERZ, interleave, printRatio, searchSpeed, startReady } from "./measure";

const { values, positionals } = parseArgs({
  options: { ferz: { type: "string" }, network: { type: "string" } },
  allowPositionals: true,
});

const ferz = await startReady(values.ferz ? commandFor(values.ferz) : FERZ);
if (values.network) unwrap(ferz.setOption("EvalFile", values.network));
for (const program of positionals.length > 0 ? positionals : ["ethereal-chess"]) {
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
