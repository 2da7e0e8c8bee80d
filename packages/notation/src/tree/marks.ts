// Who wrote what. A review leaves a checksum of each thing that it writes, in a `[%ferz]` command beside it.
// It may take back only what still matches one, so whatever has no mark, or has been edited, is a person's.
// Files hold these checksums: what goes into one must never change.
import { withAnnotations } from "./build";
import { formatEvaluation } from "./evaluation";
import type { Evaluation, GameNode, GameTree, Path } from "./node";
import { lineAfter, mainLine, walk } from "./walk";

type Kind = "comment" | "glyph" | "evaluation" | "line" | "tag";

/** FNV-1a, over code points. */
const checksum = (text: string): number =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5) >>>
  0;

/** The board goes into it, so that a comment which someone copies to another move is theirs. */
const markOf = ({ fen }: GameNode, kind: Kind, content: string | number): string =>
  checksum(`${fen.split(" ")[0]} ${kind} ${content}`).toString(36);

const isMarked = (node: GameNode, kind: Kind, content: string | number): boolean =>
  node.reviewMarks?.includes(markOf(node, kind, content)) ?? false;

const movesOf = (line: readonly GameNode[]): string => line.map(({ move }) => move?.san).join(" ");

export interface Verdict {
  readonly comment?: string;
  readonly glyph?: number;
  readonly evaluation?: Evaluation;
  /** The moves that the comment speaks of, where that is more than the node's own. */
  readonly line?: readonly GameNode[];
}

/** The comment goes first, where its mark will end it. The node must have no review yet. */
export function withVerdict(node: GameNode, { comment, glyph, evaluation, line }: Verdict): GameNode {
  const marks = [
    comment && markOf(node, "comment", comment),
    glyph && markOf(node, "glyph", glyph),
    evaluation && markOf(node, "evaluation", formatEvaluation(evaluation)),
    line && markOf(node, "line", movesOf(line)),
  ];
  return withAnnotations(node, {
    comments: [comment ?? "", ...node.comments],
    glyphs: glyph ? [glyph, ...node.glyphs] : node.glyphs,
    evaluation: evaluation ?? node.evaluation,
    reviewMarks: marks.filter((mark) => typeof mark === "string"),
  });
}

export function withoutVerdict(node: GameNode): GameNode {
  const { comments, glyphs, evaluation } = node;
  return withAnnotations(node, {
    comments: comments.filter((comment) => !isMarked(node, "comment", comment)),
    glyphs: glyphs.filter((glyph) => !isMarked(node, "glyph", glyph)),
    evaluation:
      evaluation && isMarked(node, "evaluation", formatEvaluation(evaluation)) ? undefined : evaluation,
    reviewMarks: undefined,
  });
}

/** Whether a variation is as a review left it: the moves that its last verdict marks, and nothing else. */
export function isReviewLine(first: GameNode): boolean {
  const line = [first, ...lineAfter(first)];
  const last = line[line.length - 1];
  const isEdited = last.comments.length === 0;
  return !isEdited && isMarked(last, "line", movesOf(line)) && line.map(withoutVerdict).every(isBare);
}

/** The path of the first move of each variation that is a person's, at any depth. */
export function* variationsOf(tree: GameTree): Generator<Path> {
  for (const visit of walk(tree))
    for (const [index, first] of visit.node.children.entries())
      if (index > 0 && !isReviewLine(first)) yield [...visit.path, index];
}

function isBare({ move: _move, fen: _fen, children, comments, glyphs, ...others }: GameNode): boolean {
  return children.length <= 1 && comments.length + glyphs.length + Object.keys(others).length === 0;
}

/** A comment on the whole main line, and those of the tags that the game lacks. The game must have no summary yet. */
export function withSummary(tree: GameTree, comment: string, tags: GameTree["tags"]): GameTree {
  const added = Object.entries(tags).filter(([name]) => /^\??$/.test(tree.tags[name] ?? ""));
  const root = withVerdict(tree.root, { comment, line: mainLine(tree) });
  const reviewMarks = [
    ...(root.reviewMarks ?? []),
    ...added.map((tag) => markOf(root, "tag", tag.join(" "))),
  ];
  return { ...tree, tags: { ...tree.tags, ...Object.fromEntries(added) }, root: { ...root, reviewMarks } };
}

export function withoutSummary(tree: GameTree): GameTree {
  const tags = Object.entries(tree.tags).filter((tag) => !isMarked(tree.root, "tag", tag.join(" ")));
  return { ...tree, tags: Object.fromEntries(tags), root: withoutVerdict(tree.root) };
}

/** A verdict holds wherever its move goes, but a summary only for the main line that it was written for. */
export const withoutStaleSummary = (tree: GameTree): GameTree =>
  !tree.root.reviewMarks || isMarked(tree.root, "line", movesOf(mainLine(tree)))
    ? tree
    : withoutSummary(tree);
