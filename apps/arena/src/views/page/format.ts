import type { ReportedScore } from "@ferz/types";
import type { Side } from "@ferz/ui";
import type { GameResult } from "../../record/game";
import { signed } from "../format";

export const formatResult = (result: GameResult): string => result.replaceAll("1/2", "½").replace("-", "–");

export const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 })
  .format;

export function formatClock(milliseconds: number): string {
  const tenths = Math.max(0, Math.floor(milliseconds / 100));
  const seconds = String(Math.floor(tenths / 10) % 60).padStart(2, "0");
  return `${Math.floor(tenths / 600)}:${seconds}${tenths < 600 ? `.${tenths % 10}` : ""}`;
}

/** From White's side, as in `+0.35` or `#-4`. */
export function formatEvaluation(score: ReportedScore, mover: Side): string {
  const sign = mover === "white" ? 1 : -1;
  return "mate" in score ? `#${sign * score.mate}` : signed((sign * score.cp) / 100, 2);
}

const COLOURS = 9;

/** The class that gives an engine its colour everywhere on the page. Colours that repeat differ in a chart by their dashes. */
export const toneOf = (engine: number): string =>
  `engine-${engine % COLOURS} dashes-${Math.floor(engine / COLOURS) % 3}`;

export const formatTermination = (termination: string): string => termination.replaceAll("-", " ");
