// The search's side of endgame tablebases. The files are the host's business.
import { countOnes, EMPTY, first, isLoss, isWin, NO_SCORE, type Score, withoutFirst } from "@ferz/types/core";
import { probeTablebase } from "./host";
import { position } from "./line";

let probeMen: i32 = 0;
let probeDepth: i32 = 0;

/** Positions with fewer than `men` are probed, and those with just so many from `depth` up. Zero men probes none. */
export function setProbeLimits(men: i32, depth: i32): void {
  probeMen = men;
  probeDepth = depth;
}

/**
 * A table's result holds only with a fresh fifty-move count, and without castling.
 * @inline
 */
export function isInTablebase(depth: i32): boolean {
  if (probeMen === 0 || position.halfmoves !== 0 || position.castlingRooks !== EMPTY) return false;
  const men = countOnes(position.occupied());
  return men < probeMen || (men === probeMen && depth >= probeDepth);
}

/** As with mates, a nearer win scores higher. `NO_SCORE` if no table answers. */
export function tablebaseScore(ply: i32): Score {
  const score = probeTablebase(position.occupied(), packedPieces(), position.turn, position.enPassant);
  if (score === NO_SCORE) return score;
  if (isWin(score)) return score - ply;
  return isLoss(score) ? score + ply : score;
}

function packedPieces(): i32 {
  let pieces = 0;
  let shift = 0;
  for (let rest = position.occupied(); rest !== EMPTY; rest = withoutFirst(rest)) {
    pieces |= position.pieceAt(first(rest)) << shift;
    shift += 4;
  }
  return pieces;
}
