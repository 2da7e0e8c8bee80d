// Writes the arena's built-in book: random walks among good moves, kept where a deeper search finds them level.
// Usage: npx tsx tools/book/src/generate.ts
import { writeFileSync } from "node:fs";
import { startPosition } from "@ferz/board";
import { positionAfter } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import { NO_MOVE, Random, unwrap } from "@ferz/types";
import { findStockfish, type Info, UciClient } from "@ferz/uci/client";

const OPENINGS = 1000;
const PLIES = 8;
/** A walk picks among the best few moves that are within the margin, in centipawns, of the very best. */
const WALK = { lines: 5, depth: 6, margin: 40 };
/** An opening is kept if White's score lies in this range. White starts the game about 30 ahead. */
const JUDGE = { depth: 11, min: -20, max: 60 };

const engine = unwrap(await UciClient.start(unwrap(findStockfish())));
const random = new Random(960n);
const choicesAfter = new Map<string, string[]>();

const centipawns = ({ score }: Info): number => (score && "cp" in score ? score.cp : Number.NaN);

async function goodMoves(moves: readonly string[]): Promise<string[]> {
  const known = choicesAfter.get(moves.join());
  if (known) return known;
  const lines: Info[] = [];
  const onInfo = (info: Info): void => {
    if (info.pv && info.multipv) lines[info.multipv - 1] = info;
  };
  unwrap(engine.setOption("MultiPV", WALK.lines));
  const { bestMove, info } = unwrap(await engine.go({ moves }, { depth: WALK.depth }, { onInfo }));
  const good = lines.filter((line) => centipawns(info) - centipawns(line) <= WALK.margin);
  const choices = [...new Set([bestMove, ...good.flatMap(({ pv }) => pv?.[0] ?? [])])];
  choicesAfter.set(moves.join(), choices);
  return choices;
}

async function isLevel(moves: readonly string[]): Promise<boolean> {
  unwrap(engine.setOption("MultiPV", 1));
  const score = centipawns(unwrap(await engine.go({ moves }, { depth: JUDGE.depth })).info);
  return score >= JUDGE.min && score <= JUDGE.max;
}

const openings: string[] = [];
const reached = new Set<bigint>();
while (openings.length < OPENINGS) {
  const moves: string[] = [];
  let position = startPosition();
  while (moves.length < PLIES) {
    const choices = await goodMoves(moves);
    const choice = choices[random.below(choices.length)];
    moves.push(choice);
    position = positionAfter(position, parseUciMove(position, choice) ?? NO_MOVE);
  }
  if (reached.has(position.key)) continue;
  reached.add(position.key);
  if (await isLevel(moves)) openings.push(moves.join(" "));
}
await engine.quit();

const judge = `${engine.name} at depth ${JUDGE.depth}: White's score is ${JUDGE.min} to ${JUDGE.max} centipawns`;
const book = new URL("../../../apps/arena/src/book/built-in.json", import.meta.url);
writeFileSync(book, `${JSON.stringify({ judge, openings }, null, 2)}\n`);
console.log(`kept ${openings.length} of ${reached.size} positions`);
