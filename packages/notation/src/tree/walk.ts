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

/** A step into a variation, and those before it. Every other step of a path is 0. */
interface Turn {
  readonly ply: number;
  readonly index: number;
  readonly before: Turn | undefined;
}

function pathOf(plies: number, last: Turn | undefined): Path {
  const path = new Array<number>(plies).fill(0);
  for (let turn = last; turn; turn = turn.before) path[turn.ply] = turn.index;
  return path;
}

/** Every node, each before its children, and a line before its variations. */
export function* walk(tree: GameTree): Generator<{ readonly node: GameNode; readonly path: Path }> {
  const stack: { node: GameNode; ply: number; turn?: Turn }[] = [{ node: tree.root, ply: 0 }];
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const { node, ply, turn } = visit;
    yield {
      node,
      // On demand, since all the paths together grow with the square of a game's length.
      get path(): Path {
        return pathOf(ply, turn);
      },
    };
    for (let index = node.children.length - 1; index >= 0; index--)
      stack.push({
        node: node.children[index],
        ply: ply + 1,
        turn: index > 0 ? { ply, index, before: turn } : turn,
      });
  }
}

/** Where the moves of `path` stand in an edited tree, as far as it still has them. */
export function followPath(before: GameTree, path: Path, after: GameTree): Path {
  const followed: number[] = [];
  let { children } = after.root;
  for (const { move } of nodesAlong(before, path).slice(1)) {
    // Two lines may start with the same move, but an edit keeps each one's own object.
    const same = children.findIndex((child) => child.move === move);
    const index = same >= 0 ? same : children.findIndex((child) => child.move?.uci === move?.uci);
    if (index < 0) break;
    followed.push(index);
    children = children[index].children;
  }
  return followed;
}
