import { describeFenError, type Position, parseFen } from "@ferz/board";
import { type Game, gameFrom } from "@ferz/movegen";
import { describeSanError, playSan } from "../san";
import type { GameNode, GameTree, Path } from "./node";

/** From the root to the path's end. Throws a `RangeError` if the tree has no such path. */
export function nodesAlong(tree: GameTree, path: Path): GameNode[] {
  const nodes = [tree.root];
  for (const [ply, index] of path.entries()) {
    const child = nodes[ply].children[index];
    if (!child) throw new RangeError(`The tree has no such path: step ${ply + 1} asks for child ${index}.`);
    nodes.push(child);
  }
  return nodes;
}

export const nodeAt = (tree: GameTree, path: Path): GameNode => nodesAlong(tree, path)[path.length];

/** The nodes that follow this one, by first children. */
export function lineAfter(node: GameNode): GameNode[] {
  const nodes: GameNode[] = [];
  for (let next = node.children[0]; next; next = next.children[0]) nodes.push(next);
  return nodes;
}

/** One node for each move, so without the root. */
export const mainLine = (tree: GameTree): GameNode[] => lineAfter(tree.root);

/** The last move of the line that goes through `path`: by default, of the main line. */
export const endOfLine = (tree: GameTree, path: Path = []): Path => [
  ...path,
  ...lineAfter(nodeAt(tree, path)).map(() => 0),
];

/** Every node, each before its children, and a line before its variations. */
export function* walk(tree: GameTree): Generator<{ readonly node: GameNode; readonly path: Path }> {
  const stack: { node: GameNode; path: Path }[] = [{ node: tree.root, path: [] }];
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    yield visit;
    const { node, path } = visit;
    for (let index = node.children.length - 1; index >= 0; index--)
      stack.push({ node: node.children[index], path: [...path, index] });
  }
}

/** Throws where a tree that was stored or built by hand has no legal position. */
export function positionOf(node: GameNode, chess960: boolean): Position {
  const position = parseFen(String(node.fen), { chess960 });
  if (!position.ok) throw new TypeError(`The tree is damaged: ${describeFenError(position.error)}.`);
  return position.value;
}

/** The position at the path's end, with the history that repetitions need. */
export function gameAt(tree: GameTree, path: Path): Game {
  let game = gameFrom(positionOf(tree.root, tree.chess960));
  for (const { move } of nodesAlong(tree, path).slice(1)) {
    const next = playSan(game, String(move?.san), { nullMoves: true });
    if (!next.ok) throw new TypeError(`The tree is damaged: ${describeSanError(next.error)}.`);
    game = next.value;
  }
  return game;
}
