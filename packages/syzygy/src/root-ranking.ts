// At the root, knowing the result is not enough: a won game must also make progress. Moves get ranks, and the
// search chooses among those of the highest.
import type { Position } from "@ferz/board";
import { isCheckmate, legalMoves } from "@ferz/movegen";
import { FIFTY_MOVES } from "@ferz/movegen/core";
import { DRAW, type Move, type Score } from "@ferz/types";
import { after, type Prober } from "./prober";
import { scoreOf, Wdl } from "./wdl";

interface RankedMove {
  readonly rank: number;
  readonly score: Score;
}

export interface RootRanking {
  /** Higher is better, and a draw is zero. */
  readonly ranks: ReadonlyMap<Move, number>;
  readonly scores: ReadonlyMap<Move, Score>;
  /** If not, DTZ tables or time were lacking, and the ranks tell only the results. */
  readonly hasDistances: boolean;
}

export interface Root {
  readonly position: Position;
  /** The keys of the game's positions since its last zeroing move, without this one. */
  readonly earlierKeys: readonly bigint[];
  readonly fiftyMoveRule: boolean;
}

/** Above any distance. */
const TOP_RANK = 1 << 20;
const DRAWN: RankedMove = { rank: 0, score: DRAW };

/** Undefined if the tables do not cover every move. */
export function rankRootMoves(prober: Prober, root: Root, moves: readonly Move[]): RootRanking | undefined {
  // Distances can take forty times the lookups, so the results come first, in case time runs out.
  const byResult = rankAll(moves, false, (move) => rankByResult(prober, root, move));
  return byResult && (rankAll(moves, true, (move) => rankByDistance(prober, root, move)) ?? byResult);
}

function rankAll(
  moves: readonly Move[],
  hasDistances: boolean,
  rankOf: (move: Move) => RankedMove | undefined,
): RootRanking | undefined {
  const ranks = new Map<Move, number>();
  const scores = new Map<Move, Score>();
  for (const move of moves) {
    const ranked = rankOf(move);
    if (!ranked) return undefined;
    ranks.set(move, ranked.rank);
    scores.set(move, ranked.score);
  }
  return { ranks, scores, hasDistances };
}

function rankByResult(prober: Prober, root: Root, move: Move): RankedMove | undefined {
  const wdl = prober.wdlAfter(root.position, move);
  if (wdl === undefined) return undefined;
  return isDrawnByRepetition(root, move, wdl)
    ? DRAWN
    : { rank: wdl, score: scoreOf(wdl, root.fiftyMoveRule) };
}

function rankByDistance(prober: Prober, root: Root, move: Move): RankedMove | undefined {
  const { position, fiftyMoveRule } = root;
  const distance = prober.dtzAfter(position, move);
  if (distance === undefined) return undefined;
  if (distance === 0 || isDrawnByRepetition(root, move, distance)) return DRAWN;

  // What the fifty-move count will have reached with the next zeroing move.
  const zeroes = after(position, move, () => position.halfmoves === 0 || isCheckmate(position));
  const count = Math.abs(distance) + (zeroes ? 0 : position.halfmoves);
  const isInTime = count <= FIFTY_MOVES;
  if (distance > 0) {
    // With a ply to spare for rounding, the search is free to look for a mate, until it has gone in a circle.
    const isFree = count < FIFTY_MOVES && !hasRepeated(root);
    return {
      rank: TOP_RANK - (isFree ? 0 : count),
      score: scoreOf(isInTime ? Wdl.Win : Wdl.CursedWin, fiftyMoveRule),
    };
  }
  // Stalling is worth it only where a few slips of the winner would bring the fifty moves.
  const isHopeless = count < FIFTY_MOVES / 2;
  return {
    rank: (isHopeless ? 0 : count) - TOP_RANK,
    score: scoreOf(isInTime ? Wdl.Loss : Wdl.BlessedLoss, fiftyMoveRule),
  };
}

function hasRepeated({ position, earlierKeys }: Root): boolean {
  return new Set([position.key, ...earlierKeys]).size <= earlierKeys.length;
}

/** Whether the move brings a position for the third time or, if we are ahead, lets the opponent do so. */
function isDrawnByRepetition(root: Root, move: Move, advantage: number): boolean {
  if (!hasRepeated(root)) return false;
  const { position } = root;
  const keys = [position.key, ...root.earlierKeys];
  const isThirdTime = (): boolean => keys.indexOf(position.key) !== keys.lastIndexOf(position.key);
  const mayRepeat = (): boolean => legalMoves(position).some((reply) => after(position, reply, isThirdTime));
  return after(position, move, () => isThirdTime() || (advantage > 0 && mayRepeat()));
}
