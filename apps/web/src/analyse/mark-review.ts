// Version 2 of the page stored each review beside a game in which nothing said what the review had written.
import { createTree, type MoveReview, stateAt, writeReview } from "@ferz/api";
import { endOfLine, formatScore, type GameNode, type GameTree, mainLine, withVerdict } from "@ferz/notation";

/** Marks as the review's whatever is exactly as it would write it. Nothing is added or taken away. */
export function markReview(tree: GameTree, moves: readonly MoveReview[]): GameTree {
  const { root } = writeReview(createTree(stateAt(tree, endOfLine(tree))), { moves });
  return { ...tree, root: marked(tree.root, root, mainLine(tree)) };
}

/** `line` is what a comment here speaks of: the main line at the root, and in a variation its moves so far. */
function marked(node: GameNode, written: GameNode, line?: readonly GameNode[]): GameNode {
  const children = node.children.map((child, index) => {
    const twin = (index === 0 ? written.children : written.children.slice(1)).find(
      ({ fen }) => fen === child.fen,
    );
    const goesOn = node.move && line ? [...line, child] : undefined;
    return twin ? marked(child, twin, index > 0 ? [child] : goesOn) : child;
  });
  const comment = node.comments.find((text) => text === written.comments[0]);
  const glyph = node.glyphs.find((number) => comment && number === written.glyphs[0]);
  const [has, wrote] = [node, written].map(({ evaluation }) => evaluation && formatScore(evaluation));
  return withVerdict(
    {
      ...node,
      children,
      comments: node.comments.filter((text) => text !== comment),
      glyphs: node.glyphs.filter((number) => number !== glyph),
    },
    {
      comment,
      glyph,
      evaluation: has === wrote ? node.evaluation : undefined,
      line: comment ? line : undefined,
    },
  );
}
