// Plays 10,000 games between scripted engines, and prints the arena's memory and time to save a game as it goes.
// Usage: npx tsx tools/bench/src/arena-endurance.ts
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { type Observer, planMatch, startMatch } from "@ferz/arena";
import { unwrap } from "@ferz/types";
import { scripted } from "@ferz/uci/client/testing";
import { temporaryDirectory } from "./arena";
import { percentile } from "./measure";

const GAMES = 10_000;
const REPORT_EVERY = 1000;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");
const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

let lastMoveAt = 0;
const saves: number[] = [];
const notify: Observer["notify"] = (event) => {
  if (event.type === "move") lastMoveAt = performance.now();
  if (event.type !== "game-finished" || saves.push(performance.now() - lastMoveAt) < REPORT_EVERY) return;
  collectGarbage();
  const { heapUsed, rss } = process.memoryUsage();
  const save = percentile(saves.splice(0), 50).toFixed(2);
  console.log(
    `${event.standings.games} games: heap ${megabytes(heapUsed)}, resident ${megabytes(rss)}, median save ${save} ms`,
  );
};

const engine = { command: scripted(), options: [], limits: { nodes: 1 } };
const plan = await planMatch([engine, engine], {
  format: "round-robin",
  games: GAMES,
  rules: { chess960: false, margin: 0, patience: 60_000 },
  book: { order: "sequential", plies: 0 },
  seed: 1,
  concurrency: 1,
});
unwrap(
  await startMatch(unwrap(plan), join(temporaryDirectory(), "match"), {
    observers: async () => [{ notify }],
  }),
);
