// Ways through a tree. Each gives undefined where there is nowhere to go.
import { type GameNode, type GameTree, nodeAt, type Path, walk } from "@ferz/notation";

/** Into the first variation of the next move. */
export const intoVariation = (tree: GameTree, path: Path): Path | undefined =>
  nodeAt(tree, path).children.length > 1 ? [...path, 1] : undefined;

/** To the next alternative to the move shown, or else into a variation of the move after it. */
export function nextVariation(tree: GameTree, path: Path): Path | undefined {
  const parent = path.slice(0, -1);
  const index = (path.at(-1) ?? Infinity) + 1;
  return index < nodeAt(tree, parent).children.length ? [...parent, index] : intoVariation(tree, path);
}

/** To the position that the variation starts from. */
export function outOfVariation(path: Path): Path | undefined {
  const fork = path.findLastIndex((index) => index > 0);
  return fork < 0 ? undefined : path.slice(0, fork);
}

/** To the first move of the variation listed before this one, or to the move that they both replace. */
export function previousVariation(path: Path): Path | undefined {
  const fork = outOfVariation(path);
  return fork && [...fork, path[fork.length] - 1];
}

export function pathTo(tree: GameTree, wanted: GameNode): Path | undefined {
  for (const { node, path } of walk(tree)) if (node === wanted) return path;
  return undefined;
}

export function sharedPlies(one: Path, other: Path): number {
  const fork = one.findIndex((index, ply) => index !== other[ply]);
  return fork < 0 ? one.length : fork;
}
