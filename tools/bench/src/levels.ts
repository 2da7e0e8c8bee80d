// Plays each strength level against the one 200 below, and some against Stockfish. Prints the table of docs/strength.md.
// The folder WORK holds the matches, so a run goes on where it stopped.
// Usage: npx tsx tools/bench/src/levels.ts WORK
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { MatchResult } from "@ferz/arena";
import { MAX_ELO, MIN_ELO } from "@ferz/human";
import { playMatch } from "./arena";
import { decidingDepth, STOCKFISH_ID } from "./limited-stockfish";

const STEP = 200;
const [LEAST_LEAD, MOST_LEAD] = [100, 300];
/** Stockfish's UCI_Elo for some of the levels, near enough for a close match. */
const STOCKFISH_RIVALS = new Map([
  [1400, 1350],
  [1600, 1550],
  [2000, 1800],
  [2800, 2200],
]);
/** Strong levels convert such a lead, so their games need not be played out. Weak ones often do not. */
const RESIGN = ["--resign", "score=600", "movecount=3", "twosided=true"];
const RESIGN_FROM = 2200;

const [GAMES, STOCKFISH_GAMES] = [200, 60];
const [work] = process.argv.slice(2);

// The arena wants a limit, and the levels stay far below this one.
const level = (elo: number): string[] => ["--engine", "ferz", `elo=${elo}`, "depth=99"];

function play(elo: number, name: string, rival: readonly string[], games: number): Promise<MatchResult> {
  const out = join(work, `${elo}-${name}`);
  const rules = ["--games", String(games), ...(elo >= RESIGN_FROM ? RESIGN : [])];
  return playMatch(existsSync(out) ? ["--resume", out] : [...level(elo), ...rival, ...rules, "--out", out]);
}

/** Half a game is added to each side, so that a clean sweep still has a rating. */
function leadOf({ wins, draws, losses }: MatchResult): { elo: number; text: string } {
  const count = wins + draws + losses + 1;
  const score = (wins + draws / 2 + 0.5) / count;
  const variance = score * (1 - score) - draws / count / 4;
  const eloPerScore = 400 / Math.LN10 / (score * (1 - score));
  const elo = Math.round(400 * Math.log10(score / (1 - score)));
  const margin = Math.round(1.96 * eloPerScore * Math.sqrt(variance / count));
  return { elo, text: `+${wins} =${draws} -${losses}, ${elo} ± ${margin}` };
}

async function againstStockfish(elo: number): Promise<string> {
  const rivalElo = STOCKFISH_RIVALS.get(elo);
  if (rivalElo === undefined) return "";
  const result = await play(
    elo,
    "stockfish",
    ["--engine", "stockfish", `elo=${rivalElo}`, `depth=${decidingDepth(rivalElo)}`],
    STOCKFISH_GAMES,
  );
  const { id } = result.match.engines[1];
  if (id !== STOCKFISH_ID) throw new Error(`the scale is ${STOCKFISH_ID}'s, not ${id}'s`);
  return `At ${rivalElo}: ${leadOf(result).text}`;
}

console.log("| Level | Against the level 200 below | Against Stockfish |\n|---|---|---|");
for (let elo = MIN_ELO + STEP; elo <= MAX_ELO; elo += STEP) {
  const lead = leadOf(await play(elo, "below", level(elo - STEP), GAMES));
  console.log(`| ${elo} | ${lead.text} | ${await againstStockfish(elo)} |`);
  if (lead.elo >= LEAST_LEAD && lead.elo <= MOST_LEAD) continue;
  console.error(`Level ${elo} should lead by ${LEAST_LEAD} to ${MOST_LEAD}.`);
  process.exitCode = 1;
}
