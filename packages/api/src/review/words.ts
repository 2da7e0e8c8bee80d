// A review in English. Nothing reads these sentences back, so they may change.
import type { Color } from "../types";
import type { Motif, MoveReview, PlayerSummary } from "./types";

export const MOTIF_NAMES: Record<Motif, string> = {
  fork: "fork",
  pin: "pin",
  skewer: "skewer",
  hangingPiece: "hanging piece",
  discoveredAttack: "discovered attack",
  trappedPiece: "trapped piece",
  backRankMate: "back-rank mate",
  promotion: "promotion",
  mate: "mate",
};

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Undefined for a move that is good enough. */
export function describeMove(review: MoveReview): string | undefined {
  const { judgement, best, reason = describeShortMate(review) } = review;
  if (!judgement) return undefined;
  return [`${capitalised(judgement)}.`, reason, `${best.moves[0].san} was best.`].filter(Boolean).join(" ");
}

/** All that a review stored without reasons can say. */
function describeShortMate({ shortMate, best, after }: MoveReview): string | undefined {
  if (shortMate === "missed") return `It misses mate in ${Math.abs(best.mate ?? 0)}.`;
  return shortMate && `It allows mate in ${Math.abs(after.mate ?? 0)}.`;
}

export function describeHint({ missed, motifs = [] }: MoveReview): string {
  const nameOf = (all: readonly Motif[]): string => MOTIF_NAMES[all.includes("mate") ? "mate" : all[0]];
  if (missed)
    return missed.motifs.length > 0 ? `Look for a ${nameOf(missed.motifs)}.` : "You can win material.";
  return motifs.length > 0 ? `Beware of a ${nameOf(motifs)}.` : "Look for a better move with this piece.";
}

export function describePlayer(player: Color, summary: PlayerSummary): string {
  const { accuracy, averageLoss, inaccuracy, mistake, blunder } = summary;
  const figures = [
    accuracy !== undefined && `accuracy ${accuracy}%`,
    `average loss ${averageLoss} cp`,
    `${inaccuracy} ${inaccuracy === 1 ? "inaccuracy" : "inaccuracies"}`,
    `${mistake} ${mistake === 1 ? "mistake" : "mistakes"}`,
    `${blunder} ${blunder === 1 ? "blunder" : "blunders"}`,
  ];
  return `${capitalised(player)}: ${figures.filter(Boolean).join(", ")}`;
}
