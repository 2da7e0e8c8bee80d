// What a move cost, and how well a player did. docs/analysis.md explains the formulas.
import type { Color, Line, NotatedMove } from "../types";
import type { Judgement, MoveReview, PlayerSummary } from "./types";

/** The least share of a point that a move of each kind throws away. */
type Limits = Readonly<Record<Judgement, number>>;
const USUAL_LIMITS: Limits = { inaccuracy: 0.05, mistake: 0.1, blunder: 0.15 };
/** Lower, since by the usual ones Ferz misses a fifth of the blunders that a deep search finds. */
const FERZ_LIMITS: Limits = { inaccuracy: 0.05, mistake: 0.08, blunder: 0.11 };
/** Only other engines come with a scale. */
const limitsFor = (scale: number | undefined): Limits => (scale === undefined ? FERZ_LIMITS : USUAL_LIMITS);
/** Between these, a closer look may well change the mark. */
const DOUBT = { from: 0.05, to: 0.2 };
/** The share of a point that halves a move's accuracy. */
const HALVING = 0.15;

/** In moves: a mate that a player could be expected to see, and how much longer one may take without a mark. */
export const SHORT_MATE = 5;
const MATE_SLACK = 2;

/** A move's review without the engine's lines, which are most of its size. */
export type Verdict = Omit<MoveReview, "lines" | "best" | "after">;

export const JUDGEMENT_MARKS: Record<Judgement, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Ten pawns up is won, and a mate is worth no more. */
const DECIDED = 1000;
const capped = (score: number): number => Math.max(-DECIDED, Math.min(DECIDED, score));

/**
 * The lead in centipawns at which people's odds are ten to one. Engines differ in what they call a pawn:
 * Ferz gives a position about two thirds of Stockfish's score.
 */
export const SCALES = { ferz: 400, stockfish: 600 };

/** The share of a point that a score is worth to a person, who converts less surely than an engine. */
export const expectedPoints = (score: number, scale = SCALES.ferz): number =>
  1 / (1 + 10 ** (-capped(score) / scale));

const isNullMove = (move: NotatedMove): boolean => move.san === "--";

export function judge(
  mover: Color,
  move: NotatedMove,
  lines: readonly Line[],
  after: Line,
  scale?: number,
): MoveReview {
  const [best] = lines;
  const sign = mover === "white" ? 1 : -1;
  // If the engine's own move scores worse a ply later, that is the engine's error and not the player's.
  const isBlameless = move.uci === best.moves[0]?.uci || isNullMove(move);
  const could = capped(sign * best.score);
  const got = isBlameless ? could : Math.min(could, capped(sign * after.score));
  const shortMate = isBlameless ? undefined : shortMateOf(best, after, sign);
  // Capped scores hide a mate where the game was decided anyway.
  const isSuddenMate = movesToMate(after, -sign) === 1 && movesToMate(best, -sign) === Infinity;
  const least = USUAL_LIMITS[isSuddenMate ? "blunder" : "inaccuracy"];
  const thrownAway = Math.max(
    expectedPoints(could, scale) - expectedPoints(got, scale),
    shortMate ? least : 0,
  );
  const accuracy = 100 * 0.5 ** (thrownAway / HALVING);
  const judgement = judgementOf(thrownAway, limitsFor(scale));
  return { mover, move, lines, best, after, loss: could - got, accuracy, judgement, shortMate };
}

export const isMistake = ({ judgement }: Pick<MoveReview, "judgement">): boolean =>
  judgement === "mistake" || judgement === "blunder";

/** In expected points, whoever is to blame. */
export function fallOf({ mover, best, after }: MoveReview, scale?: number): number {
  const sign = mover === "white" ? 1 : -1;
  return expectedPoints(sign * best.score, scale) - expectedPoints(sign * after.score, scale);
}

/** The engine's own choice is in doubt once its score has fallen as far as a mistake's. */
export function isInDoubt(review: MoveReview, scale?: number): boolean {
  const { move, best } = review;
  const fall = fallOf(review, scale);
  if (isNullMove(move)) return false;
  if (move.uci === best.moves[0].uci) return fall >= limitsFor(scale).mistake;
  return fall >= DOUBT.from && fall < DOUBT.to;
}

const judgementOf = (thrownAway: number, limits: Limits): Judgement | undefined =>
  (["blunder", "mistake", "inaccuracy"] as const).find((judgement) => thrownAway >= limits[judgement]);

function shortMateOf(best: Line, after: Line, sign: number): MoveReview["shortMate"] {
  // The move itself is one of the moves of the mover's mate.
  const [had, has] = [movesToMate(best, sign), 1 + movesToMate(after, sign)];
  if (had <= SHORT_MATE && has > had + MATE_SLACK) return "missed";
  const [faced, faces] = [movesToMate(best, -sign), movesToMate(after, -sign)];
  return faces <= SHORT_MATE && faced > faces + MATE_SLACK ? "allowed" : undefined;
}

/** Infinite unless the side with this sign mates. */
const movesToMate = ({ score, mate }: Line, sign: number): number =>
  mate !== undefined && sign * score > 0 ? Math.abs(mate) : Infinity;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/** Of one player's moves, or of all that are given. */
export function summarise(reviews: readonly Verdict[], player?: Color): PlayerSummary {
  const own = reviews.filter(({ mover, move }) => mover === (player ?? mover) && !isNullMove(move));
  const count = (judgement: Judgement): number =>
    own.filter((review) => review.judgement === judgement).length;
  const arithmetic = mean(own.map(({ accuracy }) => accuracy));
  // The harmonic mean keeps one ruinous move from being lost among many easy ones.
  const harmonic = 1 / mean(own.map(({ accuracy }) => 1 / accuracy));
  return {
    moves: own.length,
    averageLoss: Math.round(mean(own.map(({ loss }) => loss))),
    accuracy: own.length > 0 ? Math.round(mean([arithmetic, harmonic])) : undefined,
    inaccuracy: count("inaccuracy"),
    mistake: count("mistake"),
    blunder: count("blunder"),
  };
}
