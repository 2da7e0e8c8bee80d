// Calibrates the handicap that takes Stockfish below its lowest UCI_Elo, in matches against that floor.
// Usage: npx tsx tools/bench/src/handicap.ts [--npm] [--games N] [--limit depth=1] SETTING...
// A setting is a share of random moves, such as handicap=0.1, or a strength to check, such as elo=1200.
import { parseArgs } from "node:util";
import { formatElo, formatRecord } from "@ferz/arena";
import { unwrap } from "@ferz/types";
import { findNpmStockfish, findOption, findStockfish } from "@ferz/uci/client";
import { playMatch } from "./arena";
import { startReady } from "./measure";

const { values, positionals: settings } = parseArgs({
  allowPositionals: true,
  options: {
    npm: { type: "boolean" },
    games: { type: "string", default: "1000" },
    limit: { type: "string", default: "depth=1" },
  },
});

const command = values.npm ? findNpmStockfish() : unwrap(findStockfish());
if (!command) throw new Error("the npm package stockfish is not installed");
const probe = await startReady(command);
await probe.quit();
const range = findOption(probe.options, "UCI_Elo");
if (range?.type !== "spin") throw new Error(`${probe.name} has no UCI_Elo`);

for (const setting of settings) {
  const floor = `elo=${range.min}`;
  const weakened = setting.startsWith("elo=") ? [setting] : [floor, setting];
  const result = await playMatch([
    ...["--stockfish", command.args?.[0] ?? command.command, "--games", values.games, "--each", values.limit],
    ...["--engine", "stockfish", ...weakened, "--engine", "stockfish", floor],
  ]);
  const faults = result.engines.flatMap((engine) => Object.values(engine.faults)).reduce((a, b) => a + b, 0);
  console.log(`${probe.name}, ${result.match.engines[0].setup}`);
  console.log(
    `  against ${floor}: ${formatRecord(result)}, Elo ${formatElo(result.elo, 0)}, ${faults} faults`,
  );
}
