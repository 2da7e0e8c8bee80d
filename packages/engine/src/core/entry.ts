// The exports of the WebAssembly module. The BigInt back end is this same file, imported as it is.
import { network } from "@ferz/eval/core";
import { Perft } from "@ferz/movegen/core";
import { evaluator, position, startLine } from "@ferz/search/core";
import type { Address, Bitboard, Color, Piece, Score, Square } from "@ferz/types/core";

export {
  addSurveyed,
  beginSurvey,
  cueAt,
  cueCount,
  listCues,
  lookDeeper,
  nextRow,
  replyTo,
  scoreSurveyed,
  surveyedScore,
} from "@ferz/human/core";

export {
  addCandidate,
  addEarlierKey,
  attachCorrection,
  beginSearch,
  clearCandidates,
  clearHistory,
  deepestPly,
  hashFullness,
  nodesSearched,
  nodesSpentOn,
  searchRoot,
  setProbeLimits,
  setTuning,
  variationLength,
  variationMove,
  wasStopped,
} from "@ferz/search/core";

export { zeroBytes } from "@ferz/types/core";

const counter = new Perft();

export function attachNetwork(start: Address): void {
  network.attach(start);
}

export function clearBoard(): void {
  position.clear();
}

export function putPiece(piece: Piece, square: Square): void {
  position.put(piece, square);
}

export function finishPosition(
  turn: Color,
  castlingRooks: Bitboard,
  enPassant: Square,
  halfmoves: i32,
): void {
  position.turn = turn;
  position.castlingRooks = castlingRooks;
  position.enPassant = enPassant;
  position.halfmoves = halfmoves;
  position.refresh();
  startLine();
}

export function evaluate(): Score {
  return evaluator.evaluate(position);
}

export function perft(depth: i32, bulk: boolean, cache: Address, cacheEntries: i32): u64 {
  counter.bulk = bulk;
  counter.cache = cache;
  counter.cacheEntries = cacheEntries;
  return counter.count(position, depth);
}
