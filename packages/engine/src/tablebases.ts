// One thread's Syzygy tables. Only the workers of an engine that was given tables hold this code.
import { Position, parseFen } from "@ferz/board";
import { legalMoves } from "@ferz/movegen";
import type { Line } from "@ferz/search";
import { Prober, type RootRanking, rankRootMoves, scoreOf, type TableFile } from "@ferz/syzygy";
import {
  ALL_SQUARES,
  type Bitboard,
  type Color,
  countOnes,
  EMPTY,
  isMate,
  type Move,
  NO_PIECE,
  NO_SCORE,
  type Piece,
  type Score,
  type Square,
  squaresOf,
  unwrap,
} from "@ferz/types";
import type { SyzygySettings } from "./contract";
import type { Snapshot } from "./snapshot";

/** How all threads use the tables in one search. */
export interface ProbePlan {
  /** The core's probe limits. */
  readonly men: number;
  readonly depth: number;
  readonly fiftyMoveRule: boolean;
  /** If the root itself is in the tables. */
  readonly root?: RootRanking;
}

export class Tablebases {
  private readonly prober: Prober;
  private readonly maxMen: number;
  private readonly position = new Position();
  /** Set while the root's moves are ranked. */
  private isLate: (() => boolean) | undefined;

  constructor(files: readonly TableFile[], onFault: (message: string) => void) {
    this.prober = new Prober(files, onFault, () => this.isLate?.() ?? false);
    this.maxMen = Math.max(...files.map(({ material }) => material.length));
  }

  /** V8 compiles the prober as it first runs. A move with no time to spare should not pay for that. */
  static warmUp(files: readonly TableFile[]): void {
    const prober = new Prober(files, () => {});
    const position = unwrap(parseFen("8/8/8/4k3/8/8/8/KR6 w"));
    rankRootMoves(prober, { position, earlierKeys: [], fiftyMoveRule: true }, legalMoves(position));
    prober.close();
  }

  /** The ranking of the root gives up once it `isLate`. */
  plan(
    snapshot: Snapshot,
    candidates: readonly Move[],
    settings: SyzygySettings,
    isLate: () => boolean,
  ): ProbePlan {
    const { probeLimit, probeDepth, fiftyMoveRule } = settings;
    const men = Math.min(probeLimit, this.maxMen);
    // The depth holds back only probes of as many men as the limit names.
    const plan = { men, depth: men === probeLimit ? probeDepth : 0, fiftyMoveRule };
    const position = positionOf(snapshot);
    if (position.castlingRooks !== EMPTY || countOnes(position.occupied()) > men) return plan;

    const { earlierKeys } = snapshot;
    this.isLate = isLate;
    const root = rankRootMoves(this.prober, { position, earlierKeys, fiftyMoveRule }, candidates);
    this.isLate = undefined;
    if (!root) return plan;
    // With distances, the ranks keep the result, and the search looks for a mate or a trap. Without them,
    // probes are all that leads a winner toward the next capture or pawn move.
    const needsProbes = !root.hasDistances && Math.max(...root.ranks.values()) > 0;
    return { ...plan, men: needsProbes ? men : 0, root };
  }

  /** Takes a position as the core's `Host` gives it. */
  probe(plan: ProbePlan, occupied: Bitboard, pieces: number, turn: Color, enPassant: Square): Score {
    const { position } = this;
    position.clear();
    for (const square of squaresOf(BigInt.asUintN(64, occupied))) {
      position.put((pieces & 0xf) as Piece, square);
      pieces >>= 4;
    }
    position.turn = turn;
    position.enPassant = enPassant;
    position.refresh();
    const wdl = this.prober.wdl(position);
    return wdl === undefined ? NO_SCORE : scoreOf(wdl, plan.fiftyMoveRule);
  }

  /** What the tables say of a root move is surer than any score but a mate. */
  rescore(plan: ProbePlan, line: Line): Line {
    const score = plan.root?.scores.get(line.moves[0]);
    return score === undefined || isMate(line.score) ? line : { ...line, score, bound: "exact" };
  }

  close(): void {
    this.prober.close();
  }
}

function positionOf({ pieces, turn, castlingRooks, enPassant, halfmoves }: Snapshot): Position {
  const position = Object.assign(new Position(), { turn, castlingRooks, enPassant, halfmoves });
  for (const square of ALL_SQUARES) if (pieces[square] !== NO_PIECE) position.put(pieces[square], square);
  position.refresh();
  return position;
}
