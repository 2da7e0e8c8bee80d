// Nodes for each second of processor time, with tablebases and without, in endings that trade down into them.
// Argument: the folders. Linux only.
import { readFileSync } from "node:fs";
import { SHARED_TABLES } from "@ferz/syzygy/testing";
import { unwrap } from "@ferz/types";
import type { UciClient } from "@ferz/uci/client";
import { FERZ, interleave, POSITIONS, printRatio, startReady } from "./measure";

const NODES = 1_000_000;
const TICKS_PER_SECOND = 100;
const CASES = {
  "a middlegame": POSITIONS.middlegame,
  "ten men": POSITIONS.endgame,
  "six men": "8/5k2/r7/5P2/4K1P1/8/8/1R6 w - - 0 1",
  "five men": "8/8/4k3/3r4/8/3QK3/3P4/8 b - - 0 1",
};

function processorSeconds({ pid }: UciClient): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

async function speed(engine: UciClient, fen: string): Promise<number> {
  unwrap(await engine.newGame());
  const before = processorSeconds(engine);
  const { info } = unwrap(await engine.go({ fen }, { nodes: NODES }));
  return (info.nodes ?? Number.NaN) / (processorSeconds(engine) - before) / 1e6;
}

const [on, off] = [await startReady(FERZ), await startReady(FERZ)];
unwrap(on.setOption("SyzygyPath", process.argv[2] ?? SHARED_TABLES));
for (const [name, fen] of Object.entries(CASES)) {
  const [withTables, without] = await interleave(
    5,
    () => speed(on, fen),
    () => speed(off, fen),
  );
  printRatio(`With tables, ${name}`, withTables, "without", without, "M nodes/s");
}
await Promise.all([on.quit(), off.quit()]);
