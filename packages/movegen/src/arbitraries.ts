// Games for tests, in this package and the ones above it.
import { CHESS960_COUNT, chess960Fen, type Position, parseFen, START_FEN } from "@ferz/board";
import { destination, type Move, origin, Random, squareName, unwrap } from "@ferz/types";
import fc from "fast-check";
import { type Game, gameFrom, play } from "./game";
import { legalMoves } from "./moves";
import { playRandomly } from "./random-game";

export const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const PROMOTION_RACE = "r3k2r/1PP3P1/8/3p4/4P3/8/1pp3p1/R3K2R w KQkq - 0 1";

/** By origin and destination, as in `e2e4`. A promotion is to a queen. */
export function moveNamed(position: Position, name: string): Move {
  const move = legalMoves(position).find(
    (legal) => squareName(origin(legal)) + squareName(destination(legal)) === name,
  );
  if (move === undefined) throw new Error(`${name} is not legal`);
  return move;
}

export function gameAt(fen: string, moves = ""): Game {
  const names = moves.split(" ").filter(Boolean);
  return names.reduce(
    (game, name) => play(game, moveNamed(game.position, name)),
    gameFrom(unwrap(parseFen(fen))),
  );
}

function gamesFrom(fens: fc.Arbitrary<string>): fc.Arbitrary<Game> {
  return fc
    .tuple(fens, fc.nat(120), fc.nat())
    .map(([fen, plies, seed]) => playRandomly(gameAt(fen), plies, new Random(BigInt(seed))));
}

export const standardGames: fc.Arbitrary<Game> = gamesFrom(
  fc.constantFrom(START_FEN, KIWIPETE, PROMOTION_RACE),
);
export const chess960Games: fc.Arbitrary<Game> = gamesFrom(fc.nat(CHESS960_COUNT - 1).map(chess960Fen));
export const anyGames: fc.Arbitrary<Game> = fc.oneof(standardGames, chess960Games);
