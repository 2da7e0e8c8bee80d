// Writes a review into a game, in the place of any earlier one. The marks of @ferz/notation say what that was.
import {
  addLine,
  chain,
  formatEvaluation,
  formatMovetext,
  formatScore,
  isReviewLine,
  lineAfter,
  mainLine,
  plyOfFen,
  variationsOf,
  withoutSummary,
  withoutVerdict,
  withSummary,
  withVerdict,
} from "@ferz/notation";
import { unwrap } from "@ferz/types";
import type { Evaluation, GameNode, GameTree, Line, NotatedMove } from "../types";
import { currentReview } from "./current";
import type { Judgement, MoveReview, WrittenReview } from "./types";
import { describeMove, describePlayer } from "./words";

export const GLYPHS: Record<Judgement, number> = { inaccuracy: 6, mistake: 2, blunder: 4 };
const VARIATION_PLIES = 8;

/** Where the main line has changed since the review, only the moves that it still has get theirs. */
export function writeReview(game: GameTree, review: WrittenReview): GameTree {
  const { moves, white, black, isComplete } = currentReview(game, review.moves);
  if (moves.length === 0) return game;
  const tree = withoutSummary(game);
  const variations = new Map(review.variations?.map(({ fen, moves }) => [keyOf(fen, moves), moves]));
  const written = { ...tree, root: withLine(tree.root, moves, { variations, chess960: tree.chess960 }) };
  if (!isComplete) return written;
  const { opening, annotator = "Ferz" } = review;
  const figures = `${describePlayer("white", white)}. ${describePlayer("black", black)}.`;
  const isMainOnly = variations.size === 0 && !variationsOf(written).next().done;
  return withSummary(written, isMainOnly ? `${figures} The variations were left out.` : figures, {
    ...(opening && { ECO: opening.eco, Opening: opening.name }),
    Annotator: annotator,
  });
}

interface Context {
  readonly variations: ReadonlyMap<string, readonly MoveReview[]>;
  readonly chess960: boolean;
}

/** A variation is known by its position and moves, since its path changes with edits. */
const keyOf = (fen: string, line: readonly Pick<GameNode, "move">[]): string =>
  [fen, ...line.map(({ move }) => move?.uci)].join(" ");

/** `moves` are the reviews of the line after `start`. */
function withLine(start: GameNode, moves: readonly MoveReview[], context: Context): GameNode {
  // Each node keeps only its variations here, and `chain` joins the line again.
  return chain(
    [start, ...lineAfter(start)].map((node, ply) => ({
      ...(ply === 0 ? node : judged(withoutVerdict(node), moves[ply - 1])),
      children: variationsAt(node, moves[ply], context),
    })),
  );
}

/** Glyphs 1 to 6 rate the move, and a move takes only one of them. */
const isRating = (glyph: number): boolean => glyph >= 1 && glyph <= 6;

/** Adds nothing that the node says already. */
function judged(node: GameNode, review: MoveReview | undefined): GameNode {
  if (!review || review.after.mate === 0) return node;
  const { after, judgement } = review;
  const evaluation = after.mate === undefined ? { score: after.score } : { mate: after.mate };
  const isKnown = node.evaluation?.score === evaluation.score && node.evaluation?.mate === evaluation.mate;
  const comment = commentOn(node, review);
  return withVerdict(withEvaluationsInWords(node, isKnown ? undefined : node.evaluation), {
    comment: comment && !node.comments.some((text) => text.includes(comment)) ? comment : undefined,
    glyph: judgement && !node.glyphs.some(isRating) ? GLYPHS[judgement] : undefined,
    evaluation: isKnown ? undefined : evaluation,
  });
}

/** Where the only fault is a win let slip, the better line shows it, and the reply shows nothing. */
export const tellingReply = ({ refutation = [], arrows = [], missed }: MoveReview): NotatedMove[] =>
  missed && arrows.length === 0 ? [] : [...refutation];

/** The refutation is text, since PGN has no place for a variation after a game's last move. */
function commentOn({ fen }: GameNode, review: MoveReview): string | undefined {
  const moves = tellingReply(review);
  const verdict = describeMove(review);
  return moves.length > 0 ? `${verdict} Refutation: ${formatMovetext({ moves }, plyOfFen(fen))}` : verdict;
}

/** A move has one `[%eval]`. Any other, such as a second one or one not understood, is still in the text. */
function withEvaluationsInWords(node: GameNode, displaced: Evaluation | undefined): GameNode {
  const comments = displaced ? [...node.comments, `[%eval ${formatEvaluation(displaced)}]`] : node.comments;
  const inWords = (_command: string, operand: string): string =>
    `Earlier evaluation: ${operand.trim().replace(/,(?=\d+$)/, " at depth ")}.`;
  return { ...node, comments: comments.map((text) => text.replace(/\[%eval ([^[\]]*)\]/g, inWords)) };
}

/** A person's variations, and then each better line whose first move none of them has. */
function variationsAt(node: GameNode, review: MoveReview | undefined, context: Context): GameNode[] {
  const reviews = [review];
  const kept = node.children
    .slice(1)
    .filter((first) => !isReviewLine(first))
    .map((first) => {
      const [own, ...later] = context.variations.get(keyOf(node.fen, [first, ...lineAfter(first)])) ?? [];
      reviews.push(own);
      return own ? withLine(judged(withoutVerdict(first), own), later, context) : first;
    });
  const shown = [node.children[0], ...kept].map((first) => first?.move?.uci);
  const better = reviews
    .find((each) => each?.judgement)
    ?.lines.filter(({ moves }) => !shown.includes(moves[0].uci));
  return [...kept, ...(better ?? []).map((line) => variationOf(line, node, context.chess960))];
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
