// Games for property tests, in this package and the ones above it.
import { CHESS960_COUNT, chess960Fen, parseFen, START_FEN } from "@ferz/board";
import { Random, unwrap } from "@ferz/types";
import fc from "fast-check";
import { type Game, gameFrom } from "./game";
import { playRandomly } from "./random-game";

export const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const PROMOTION_RACE = "r3k2r/1PP3P1/8/3p4/4P3/8/1pp3p1/R3K2R w KQkq - 0 1";

export const gameAt = (fen: string): Game => gameFrom(unwrap(parseFen(fen)));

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
