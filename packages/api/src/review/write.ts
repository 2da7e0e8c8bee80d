// Writes a review into a game, in the place of any earlier one. The marks of @ferz/notation say what that was.
import {
  addLine,
  chain,
  formatEvaluation,
  formatScore,
  isReviewLine,
  mainLine,
  withoutSummary,
  withoutVerdict,
  withSummary,
  withVerdict,
} from "@ferz/notation";
import { unwrap } from "@ferz/types";
import type { Evaluation, GameNode, GameTree, Line } from "../types";
import { currentReview } from "./current";
import type { Judgement, MoveReview, WrittenReview } from "./types";
import { describeMove, describePlayer } from "./words";

const GLYPHS: Record<Judgement, number> = { inaccuracy: 6, mistake: 2, blunder: 4 };
const VARIATION_PLIES = 8;

/** Where the main line has changed since the review, only the moves that it still has get theirs. */
export function writeReview(game: GameTree, review: WrittenReview): GameTree {
  const { moves, white, black, isComplete } = currentReview(game, review.moves);
  if (moves.length === 0) return game;
  const tree = withoutSummary(game);
  // Each node keeps only its variations here, and `chain` joins the main line again.
  const nodes = [tree.root, ...mainLine(tree)].map((node, ply) => ({
    ...(ply === 0 ? node : judged(withoutVerdict(node), moves[ply - 1])),
    children: variationsAt(node, moves[ply], tree.chess960),
  }));
  const written = { ...tree, root: chain(nodes) };
  if (!isComplete) return written;
  const { opening, annotator = "Ferz" } = review;
  return withSummary(written, `${describePlayer("white", white)}. ${describePlayer("black", black)}.`, {
    ...(opening && { ECO: opening.eco, Opening: opening.name }),
    Annotator: annotator,
  });
}

/** Glyphs 1 to 6 rate the move, and a move takes only one of them. */
const isRating = (glyph: number): boolean => glyph >= 1 && glyph <= 6;

/** Adds nothing that the node says already. */
function judged(node: GameNode, review: MoveReview | undefined): GameNode {
  if (!review || review.after.mate === 0) return node;
  const { after, judgement } = review;
  const evaluation = after.mate === undefined ? { score: after.score } : { mate: after.mate };
  const isKnown = node.evaluation?.score === evaluation.score && node.evaluation?.mate === evaluation.mate;
  const comment = describeMove(review);
  return withVerdict(withEvaluationsInWords(node, isKnown ? undefined : node.evaluation), {
    comment: comment && !node.comments.some((text) => text.includes(comment)) ? comment : undefined,
    glyph: judgement && !node.glyphs.some(isRating) ? GLYPHS[judgement] : undefined,
    evaluation: isKnown ? undefined : evaluation,
  });
}

/** A move has one `[%eval]`. Any other, such as a second one or one not understood, is still in the text. */
function withEvaluationsInWords(node: GameNode, displaced: Evaluation | undefined): GameNode {
  const comments = displaced ? [...node.comments, `[%eval ${formatEvaluation(displaced)}]`] : node.comments;
  const inWords = (_command: string, operand: string): string =>
    `Earlier evaluation: ${operand.trim().replace(/,(?=\d+$)/, " at depth ")}.`;
  return { ...node, comments: comments.map((text) => text.replace(/\[%eval ([^[\]]*)\]/g, inWords)) };
}

/** A person's variations, and then each better line whose first move none of them has. */
function variationsAt(node: GameNode, review: MoveReview | undefined, chess960: boolean): GameNode[] {
  const kept = node.children.slice(1).filter((first) => !isReviewLine(first));
  if (!review?.judgement) return kept;
  const shown = [review.move, ...kept.map(({ move }) => move)].map((move) => move?.uci);
  const better = review.lines.filter(({ moves }) => !shown.includes(moves[0].uci));
  return [...kept, ...better.map((line) => variationOf(line, node, chess960))];
}

function variationOf(line: Line, from: GameNode, chess960: boolean): GameNode {
  const start: GameTree = { tags: {}, chess960, root: { ...from, children: [] } };
  const moves = line.moves.slice(0, VARIATION_PLIES).map(({ san }) => san);
  const nodes = mainLine(unwrap(addLine(start, [], moves)).tree).map((node) => ({ ...node, children: [] }));
  return chain([
    ...nodes.slice(0, -1),
    withVerdict(nodes[nodes.length - 1], { comment: formatScore(line), line: nodes }),
  ]);
}
