// A review in English. Nothing reads these sentences back, so they may change.
import type { Color } from "../types";
import type { MoveReview, PlayerSummary } from "./types";

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Undefined for a move that is good enough. */
export function describeMove({ judgement, shortMate, best, after }: MoveReview): string | undefined {
  if (!judgement) return undefined;
  const sentences = [
    capitalised(judgement),
    shortMate === "missed" && `It misses mate in ${Math.abs(best.mate ?? 0)}`,
    shortMate === "allowed" && `It allows mate in ${Math.abs(after.mate ?? 0)}`,
    `${best.moves[0].san} was best`,
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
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
