// Rates the strength levels with `ferz arena`, and prints the table of docs/strength.md.
// Usage: levels.ts [SCALE] [LEVEL...], where SCALE multiplies the number of games.
import { execFileSync } from "node:child_process";
import { FERZ } from "./measure";

interface Step {
  readonly elo: number;
  /** A level of Ferz must have been rated by an earlier step. */
  readonly rival: readonly ["stockfish" | "ferz", number];
  readonly games: number;
}

/** With half the width of its 95% interval. */
interface Rating {
  readonly elo: number;
  readonly margin: number;
}

const STEPS: readonly Step[] = [
  { elo: 1200, rival: ["stockfish", 1350], games: 160 },
  { elo: 1000, rival: ["ferz", 1200], games: 140 },
  { elo: 800, rival: ["ferz", 1000], games: 120 },
  { elo: 600, rival: ["ferz", 800], games: 100 },
  { elo: 1400, rival: ["stockfish", 1400], games: 100 },
  { elo: 1600, rival: ["stockfish", 1600], games: 80 },
  { elo: 1800, rival: ["stockfish", 1800], games: 60 },
  { elo: 2000, rival: ["stockfish", 2000], games: 40 },
  { elo: 2200, rival: ["stockfish", 2200], games: 30 },
  { elo: 2400, rival: ["ferz", 2200], games: 20 },
  { elo: 2600, rival: ["ferz", 2400], games: 12 },
  { elo: 2800, rival: ["ferz", 2600], games: 12 },
];
const TOLERANCE = 150;
/** Strong levels convert such a lead, so their games need not be played out. Weak ones often do not. */
const RESIGN = ["--resign", "score=800", "movecount=3", "twosided=true"];

/** Stockfish 15.1 fixes its move on finishing this depth, however long it goes on searching. */
const decidingDepth = (elo: number): number => 1 + Math.floor(((elo - 1346.6) / 143.4) ** (1 / 0.806));

function play({ elo, rival: [name, rivalElo], games }: Step): {
  wins: number;
  draws: number;
  losses: number;
} {
  // The arena wants a limit, and Ferz's levels stay far below this one.
  const limit = name === "stockfish" ? `depth=${decidingDepth(rivalElo)}` : "depth=99";
  const args = [
    ...["arena", "--json", "--games", String(games), ...(elo >= 2000 ? RESIGN : [])],
    ...["--engine", "ferz", `elo=${elo}`, "depth=99", "--engine", name, `elo=${rivalElo}`, limit],
  ];
  const result = JSON.parse(
    execFileSync(FERZ.command, [...(FERZ.args ?? []), ...args], { encoding: "utf8", stdio: "pipe" }),
  );
  const { id } = result.match.engines[1];
  if (name === "stockfish" && id !== "Stockfish 15.1")
    throw new Error(`the scale is Stockfish 15.1's, not ${id}'s`);
  return result;
}

/** Half a game is added to each side, so that a clean sweep still has a rating. */
function difference(wins: number, draws: number, losses: number): Rating {
  const games = wins + draws + losses + 1;
  const score = (wins + draws / 2 + 0.5) / games;
  const variance = score * (1 - score) - draws / games / 4;
  const eloPerScore = 400 / Math.LN10 / (score * (1 - score));
  return {
    elo: 400 * Math.log10(score / (1 - score)),
    margin: 1.96 * eloPerScore * Math.sqrt(variance / games),
  };
}

const [scale = 1, ...only] = process.argv.slice(2).map(Number);
const rows = new Map<number, Rating & { readonly text: string }>();
for (const step of STEPS.filter(({ elo }) => only.length === 0 || only.includes(elo))) {
  const { wins, draws, losses } = play({ ...step, games: 2 * Math.ceil((step.games * scale) / 2) });
  const [name, rivalElo] = step.rival;
  // A level left out of this run is taken at its word.
  const base = (name === "ferz" && rows.get(rivalElo)) || { elo: rivalElo, margin: 0 };
  const lead = difference(wins, draws, losses);
  const [elo, margin] = [Math.round(base.elo + lead.elo), Math.round(Math.hypot(base.margin, lead.margin))];
  const rival = `${name === "ferz" ? "Ferz" : "Stockfish"} ${rivalElo}`;
  const text = `| ${step.elo} | ${rival} | +${wins} =${draws} -${losses} | ${elo} ± ${margin} |`;
  rows.set(step.elo, { elo, margin, text });
  console.error(text);
}

const table = [...rows].sort(([one], [other]) => one - other);
console.log("| Level | Against | Result | Measured (95%) |\n|---|---|---|---|");
for (const [, { text }] of table) console.log(text);
for (const [index, [level, { elo }]] of table.entries()) {
  if (Math.abs(elo - level) <= TOLERANCE && (index === 0 || elo > table[index - 1][1].elo)) continue;
  console.log(`Level ${level} is over ${TOLERANCE} Elo from its name, or no stronger than the level below.`);
  process.exitCode = 1;
}
