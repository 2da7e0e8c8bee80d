import { gameFrom } from "@ferz/movegen";
import { err, ok, type Result } from "@ferz/types";
import { describeSanError, playSan } from "../san";
import { chain, nodeOf, withAnnotations } from "./build";
import type { Annotations, Edit, GameNode, GameTree, Path } from "./node";
import { nodeAt, nodesAlong, positionOf } from "./walk";

/** Copies the nodes from the root to `path`, and shares all others. */
function updateNode(tree: GameTree, path: Path, update: (node: GameNode) => GameNode): GameTree {
  const nodes = nodesAlong(tree, path);
  const root = path.reduceRight(
    (child, index, ply) => ({ ...nodes[ply], children: nodes[ply].children.with(index, child) }),
    update(nodes[path.length]),
  );
  return { ...tree, root };
}

/**
 * Plays moves in SAN or UCI from `path`, and leads to the last. It follows those that the tree has already.
 * The rest continue a line that ends there, or else become its last variation.
 */
export function addLine(tree: GameTree, path: Path, moves: readonly string[]): Result<Edit, string> {
  let fork = nodeAt(tree, path);
  let game = gameFrom(positionOf(fork, tree.chess960));
  const known = [...path];
  const added: GameNode[] = [];
  for (const text of moves) {
    const next = playSan(game, text, { nullMoves: true });
    if (!next.ok) return err(describeSanError(next.error));
    game = next.value;
    const node = nodeOf(game, tree.chess960);
    const index = fork.children.findIndex((child) => child.move?.uci === node.move?.uci);
    if (index < 0 || added.length > 0) added.push(node);
    else {
      known.push(index);
      fork = fork.children[index];
    }
  }
  if (added.length === 0) return ok({ tree, path: known });
  return ok({
    tree: updateNode(tree, known, (node) => ({ ...node, children: [...node.children, chain(added)] })),
    path: [...known, fork.children.length, ...added.slice(1).map(() => 0)],
  });
}

/** Puts the variation that holds `path` in the place of the line that it branches from. */
export function promoteLine(tree: GameTree, path: Path): Edit {
  nodeAt(tree, path);
  const fork = path.findLastIndex((index) => index > 0);
  if (fork < 0) return { tree, path };
  const promoted = updateNode(tree, path.slice(0, fork), (node) => ({
    ...node,
    children: [node.children[path[fork]], ...node.children.toSpliced(path[fork], 1)],
  }));
  return { tree: promoted, path: path.with(fork, 0) };
}

export function makeMainLine(tree: GameTree, path: Path): Edit {
  let edit = promoteLine(tree, path);
  while (edit.path.some((index) => index > 0)) edit = promoteLine(edit.tree, edit.path);
  return edit;
}

/** Deletes a move and all that follows it, and leads to the move before. At the root it deletes every move. */
export function deleteLine(tree: GameTree, path: Path): Edit {
  const node = nodeAt(tree, path);
  if (path.length === 0) {
    const { unplayed: _unplayed, ...root } = node;
    return { tree: { ...tree, root: { ...root, children: [] } }, path };
  }
  const parent = path.slice(0, -1);
  const index = path[parent.length];
  return {
    tree: updateNode(tree, parent, (fork) => ({ ...fork, children: fork.children.toSpliced(index, 1) })),
    path: parent,
  };
}

/** Replaces the annotations that are given. `undefined` takes one away. */
export const annotateNode = (tree: GameTree, path: Path, changes: Partial<Annotations>): GameTree =>
  updateNode(tree, path, (node) => withAnnotations(node, changes));
