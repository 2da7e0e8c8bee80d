// Writes a review into a game. It replaces an earlier review, and takes nothing else away.
import {
  addLine,
  annotateNode,
  chain,
  type GameNode,
  lineAfter,
  mainLine,
  withAnnotations,
} from "@ferz/notation";
import { unwrap } from "@ferz/types";
import type { Color, GameTree, Line } from "../types";
import { formatScore, summarise } from "./judge";
import type { Judgement, MoveReview, Opening } from "./types";

const GLYPHS: Record<string, number> = { inaccuracy: 6, mistake: 2, blunder: 4 } satisfies Record<
  Judgement,
  number
>;
const VARIATION_PLIES = 8;

// A review is known by its wording, which survives other programs. Lichess words its verdicts as Ferz does.
const SUMMARY =
  /(?:White|Black): (?:accuracy \d+%, )?average loss \d+ cp, \d+ \w+, \d+ \w+, \d+ blunders?\./g;
/** A full stop after the first word says that the glyph is the review's, and a colon that it is the author's. */
const VERDICT =
  /(?:(Inaccuracy|Mistake|Blunder)([.:])|Checkmate is now unavoidable\.|Lost forced checkmate sequence\.) (?:It (?:misses|allows) mate in \d+\. )?(\S+) was best\./g;
const EVALUATION = /\[%eval [^[\]]*\]/g;
const SCORE = /^(?:[+-]?\d+\.\d\d|#-?\d*)$/;

/** The reviews are of the main line's first moves: usually of all. */
export function annotateTree(game: GameTree, reviews: readonly MoveReview[], opening?: Opening): GameTree {
  if (reviews.length === 0) return game;
  const nodes = [game.root, ...mainLine(game)];
  // Each node keeps only its variations here, and `chain` joins the main line again.
  const annotated = nodes.map((node, ply) => ({
    ...(ply === 0 ? withSummary(node, reviews) : withVerdict(withoutReview(node), reviews[ply - 1])),
    children: [...authorsVariations(node, game), ...betterLines(node, reviews[ply], game.chess960)],
  }));
  const tags = { ...game.tags };
  const added = { ...(opening && { ECO: opening.eco, Opening: opening.name }), Annotator: "Ferz" };
  for (const [name, value] of Object.entries(added))
    if (!tags[name] || tags[name] === "?") tags[name] = value;
  return { ...game, tags, root: chain(annotated) };
}

function withSummary(root: GameNode, reviews: readonly MoveReview[]): GameNode {
  const summary = `${describePlayer(reviews, "white")}. ${describePlayer(reviews, "black")}.`;
  return withAnnotations(root, {
    comments: [...root.comments.map((text) => text.replace(SUMMARY, "")), summary],
  });
}

const verdictsOf = (node: GameNode): RegExpExecArray[] =>
  node.comments.flatMap((text) => [...text.matchAll(VERDICT)]);

/** Glyphs 1 to 6 rate the move, and a move takes only one of them. */
const isRating = (glyph: number): boolean => glyph >= 1 && glyph <= 6;

function withoutReview(node: GameNode): GameNode {
  const marks = verdictsOf(node).flatMap(([, word, stop]) => {
    if (!word) return Object.values(GLYPHS);
    return stop === "." ? GLYPHS[word.toLowerCase()] : [];
  });
  return withAnnotations(node, {
    evaluation: undefined,
    comments: node.comments.map((text) => text.replace(VERDICT, "").replace(EVALUATION, "")),
    glyphs: node.glyphs.filter((glyph) => !marks.includes(glyph)),
  });
}

function withVerdict(node: GameNode, review: MoveReview | undefined): GameNode {
  if (!review || review.after.mate === 0) return node;
  const { after, best, judgement } = review;
  const evaluation = after.mate === undefined ? { score: after.score } : { mate: after.mate };
  if (!judgement) return { ...node, evaluation };
  const isRated = node.glyphs.some(isRating);
  const verdict = `${capitalised(judgement)}${isRated ? ":" : "."} ${describeMate(review)}${best.moves[0].san} was best.`;
  return {
    ...node,
    evaluation,
    glyphs: isRated ? node.glyphs : [GLYPHS[judgement], ...node.glyphs],
    comments: [verdict, ...node.comments],
  };
}

function describeMate({ shortMate, best, after }: MoveReview): string {
  if (shortMate === "missed") return `It misses mate in ${Math.abs(best.mate ?? 0)}. `;
  return shortMate === "allowed" ? `It allows mate in ${Math.abs(after.mate ?? 0)}. ` : "";
}

/** A review's line stands beside a move with a verdict. Once someone has added to it, it is theirs. */
function authorsVariations({ children: [played, ...variations] }: GameNode, { tags }: GameTree): GameNode[] {
  const bestMoves = played ? verdictsOf(played).map((verdict) => verdict[3]) : [];
  if (bestMoves.length === 0) return variations;
  return variations.filter((first) => {
    const nodes = [first, ...lineAfter(first)];
    if (!nodes.every(isBare)) return true;
    const comments = nodes.flatMap((node) => node.comments);
    // Ferz ends its lines with a score. Lichess does not, but it names itself.
    if (comments.length === 0) return tags.Annotator !== "lichess.org" || first.move?.san !== bestMoves[0];
    return comments.length > 1 || !SCORE.test(nodes[nodes.length - 1].comments[0] ?? "");
  });
}

const isBare = (node: GameNode): boolean =>
  node.children.length <= 1 &&
  node.glyphs.length === 0 &&
  !(node.startingComments || node.arrows || node.circles || node.evaluation || node.unplayed);

function betterLines(node: GameNode, review: MoveReview | undefined, chess960: boolean): GameNode[] {
  if (!review?.judgement) return [];
  const start: GameTree = { tags: {}, chess960, root: { ...node, children: [] } };
  const variationOf = (line: Line): GameNode => {
    const moves = line.moves.slice(0, VARIATION_PLIES).map(({ san }) => san);
    const { tree, path } = unwrap(addLine(start, [], moves));
    return annotateNode(tree, path, { comments: [formatScore(line)] }).root.children[0];
  };
  return review.lines.filter((line) => line.moves[0].uci !== review.move.uci).map(variationOf);
}

export function describePlayer(reviews: readonly MoveReview[], player: Color): string {
  const { accuracy, averageLoss, inaccuracy, mistake, blunder } = summarise(reviews, player);
  const figures = [
    accuracy !== undefined && `accuracy ${accuracy}%`,
    `average loss ${averageLoss} cp`,
    `${inaccuracy} ${inaccuracy === 1 ? "inaccuracy" : "inaccuracies"}`,
    `${mistake} ${mistake === 1 ? "mistake" : "mistakes"}`,
    `${blunder} ${blunder === 1 ? "blunder" : "blunders"}`,
  ];
  return `${capitalised(player)}: ${figures.filter(Boolean).join(", ")}`;
}

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
