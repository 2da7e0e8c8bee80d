// Ferz must mate full-strength Stockfish's bare king from random won positions, inside the fifty-move rule.
// Usage: npx tsx tools/bench/src/endings.ts [pieces besides the king: Q R BB BN]
import { type Position, parseFen } from "@ferz/board";
import { kingAttacks } from "@ferz/board/core";
import { type Game, gameFrom, outcomeOf, play } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import { Color, Random, unwrap } from "@ferz/types";
import { EMPTY } from "@ferz/types/core";
import { findStockfish } from "@ferz/uci/client";
import { FERZ, startReady } from "./measure";

const POSITIONS = 20;
const MOVE_TIME = { movetime: 100 };

const random = new Random(1n);
const ferz = await startReady(FERZ);
const stockfish = await startReady(unwrap(findStockfish()));

function scatter(pieces: string): string {
  const squares = Array.from({ length: 64 - pieces.length }, () => "1");
  for (const piece of pieces) squares.splice(random.below(squares.length + 1), 0, piece);
  const ranks = Array.from({ length: 8 }, (_, rank) => squares.slice(8 * rank, 8 * rank + 8).join(""));
  return `${ranks.join("/").replace(/1+/g, (run) => String(run.length))} w - - 0 1`;
}

/** With White to move, enough to mate with, and no piece within the bare king's reach. */
function isWon(position: Position): boolean {
  const withinReach = kingAttacks(position.kingOf(Color.Black)) & position.ours();
  return withinReach === EMPTY && !outcomeOf(gameFrom(position));
}

function wonPosition(pieces: string): string {
  while (true) {
    const fen = scatter(`K${pieces}k`);
    const position = parseFen(fen);
    if (position.ok && isWon(position.value)) return fen;
  }
}

async function playOut(fen: string): Promise<Game> {
  let game = gameFrom(unwrap(parseFen(fen)));
  const moves: string[] = [];
  for (const engine of [ferz, stockfish]) unwrap(await engine.newGame());
  while (!outcomeOf(game)) {
    const { bestMove } = unwrap(await [ferz, stockfish][moves.length % 2].go({ fen, moves }, MOVE_TIME));
    const move = parseUciMove(game.position, bestMove);
    if (move === undefined) throw new Error(`${bestMove} is illegal after ${fen} ${moves.join(" ")}`);
    moves.push(bestMove);
    game = play(game, move);
  }
  return game;
}

for (const pieces of process.argv.length > 2 ? process.argv.slice(2) : ["Q", "R", "BB", "BN"]) {
  const lengths: number[] = [];
  for (let round = 0; round < POSITIONS; round++) {
    const fen = wonPosition(pieces);
    const game = await playOut(fen);
    if (outcomeOf(game)?.kind === "checkmate") lengths.push(Math.ceil(game.plies / 2));
    else console.log(`${fen}: ${outcomeOf(game)?.kind}`);
  }
  console.log(
    `K${pieces}-K: ${lengths.length} of ${POSITIONS} mated, the longest in ${Math.max(...lengths)} moves`,
  );
}
await Promise.all([ferz.quit(), stockfish.quit()]);
