// Adds a review to a game, and takes nothing away from what its author wrote.

import type { PgnContent, PgnLine, PgnMove } from "@ferz/notation";
import { formatScore, type Judgement, type MoveReview, summarise } from "./review";
import type { Color, Line } from "./types";

const GLYPHS: Record<Judgement, number> = { inaccuracy: 6, mistake: 2, blunder: 4 };
const VARIATION_PLIES = 8;

export function annotate(pgn: PgnContent, reviews: readonly MoveReview[]): PgnContent {
  if (reviews.length === 0) return pgn;
  const moves = pgn.moves.map((move, ply) => annotateMove(move, reviews[ply]));
  const summary = `${describePlayer(reviews, "white")}. ${describePlayer(reviews, "black")}.`;
  const tags = new Map(pgn.tags);
  if (!tags.has("Annotator")) tags.set("Annotator", "Ferz");
  return { ...pgn, tags, moves, comments: [...(pgn.comments ?? []), summary] };
}

function annotateMove(written: PgnMove, { move, best, lines, after, judgement }: MoveReview): PgnMove {
  const { glyphs = [], comments = [], variations = [] } = written;
  const notes = after.mate === 0 ? [] : [evaluation(after)];
  if (!judgement) return { ...written, san: move.san, comments: [...notes, ...comments] };

  notes.push(`${capitalised(judgement)}. ${best.moves[0].san} was best.`);
  // Glyphs 1 to 6 rate the move, and a move takes only one of them.
  const isRated = glyphs.some((glyph) => glyph >= 1 && glyph <= 6);
  const better = lines.filter((line) => line.moves[0].uci !== move.uci).map(variationOf);
  return {
    san: move.san,
    glyphs: isRated ? glyphs : [GLYPHS[judgement], ...glyphs],
    comments: [notes.join(" "), ...comments],
    variations: [...variations, ...better],
  };
}

/** In the form that lichess and ChessBase show as a graph. */
const evaluation = (line: Line): string => `[%eval ${formatScore(line).replace("+", "")}]`;

function variationOf(line: Line): PgnLine {
  const moves: PgnMove[] = line.moves.slice(0, VARIATION_PLIES).map(({ san }) => ({ san }));
  moves[moves.length - 1].comments = [formatScore(line)];
  return { moves };
}

export function describePlayer(reviews: readonly MoveReview[], player: Color): string {
  const { averageLoss, inaccuracy, mistake, blunder } = summarise(reviews, player);
  return [
    `${capitalised(player)}: average loss ${averageLoss} cp`,
    `${inaccuracy} ${inaccuracy === 1 ? "inaccuracy" : "inaccuracies"}`,
    `${mistake} ${mistake === 1 ? "mistake" : "mistakes"}`,
    `${blunder} ${blunder === 1 ? "blunder" : "blunders"}`,
  ].join(", ");
}

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
