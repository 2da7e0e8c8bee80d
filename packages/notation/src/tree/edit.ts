import { gameFrom } from "@ferz/movegen";
import { err, ok, type Result } from "@ferz/types";
import { parseResult } from "../pgn/game";
import { describeSanError, playSan } from "../san";
import { chain, nodeOf, withAnnotations } from "./build";
import { positionOf } from "./game";
import { isReviewLine, withoutStaleSummary } from "./marks";
import type { Annotations, Edit, GameNode, GameTree, Path } from "./node";
import { endOfLine, nodeAt, nodesAlong } from "./walk";

/** Copies the nodes from the root to `path`, and shares all others. */
function updateNode(tree: GameTree, path: Path, update: (node: GameNode) => GameNode): GameTree {
  const nodes = nodesAlong(tree, path);
  const root = path.reduceRight(
    (child, index, ply) => ({ ...nodes[ply], children: nodes[ply].children.with(index, child) }),
    update(nodes[path.length]),
  );
  return { ...tree, root };
}

const withChildren = (tree: GameTree, path: Path, children: readonly GameNode[]): GameTree =>
  withoutStaleSummary(updateNode(tree, path, (node) => ({ ...node, children })));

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
    tree: withChildren(tree, known, [...fork.children, chain(added)]),
    path: [...known, fork.children.length, ...added.slice(1).map(() => 0)],
  });
}

/**
 * As `addLine`, but moves never join a game that has a result. PGN has no variation without a move to replace,
 * so those after its end go into one that repeats the last move.
 */
export function tryLine(tree: GameTree, path: Path, moves: readonly string[]): Result<Edit, string> {
  const added = addLine(tree, path, moves);
  const hasResult = (parseResult(tree.tags.Result ?? "*") ?? "*") !== "*";
  if (!added.ok || added.value.tree === tree || !hasResult || added.value.path.some(Boolean)) return added;
  const end = endOfLine(tree);
  if (end.length === 0) return added;

  const fork = end.slice(0, -1);
  const { children } = nodeAt(tree, fork);
  const [{ move, fen }] = children;
  const repeat: GameNode = { move: move && { ...move }, fen, comments: [], glyphs: [], children: [] };
  const known = children.findIndex((child, index) => index > 0 && child.move?.uci === move?.uci);
  const beyond = moves.slice(end.length - path.length);
  return known > 0
    ? addLine(tree, [...fork, known], beyond)
    : addLine(withChildren(tree, fork, [...children, repeat]), [...fork, children.length], beyond);
}

/** Puts the variation that holds `path` in the place of the line that it branches from. */
export function promoteLine(tree: GameTree, path: Path): Edit {
  const nodes = nodesAlong(tree, path);
  const fork = path.findLastIndex((index) => index > 0);
  if (fork < 0) return { tree, path };
  const children = [nodes[fork + 1], ...nodes[fork].children.toSpliced(path[fork], 1)];
  return { tree: withChildren(tree, path.slice(0, fork), children), path: path.with(fork, 0) };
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
    return { tree: withChildren({ ...tree, root }, path, []), path };
  }
  const parent = path.slice(0, -1);
  const index = path[parent.length];
  // A review's better line goes with the move that it was better than. Otherwise it would become the game.
  const children = nodeAt(tree, parent)
    .children.toSpliced(index, 1)
    .filter((child) => index > 0 || !isReviewLine(child));
  return { tree: withChildren(tree, parent, children), path: parent };
}

/** Replaces the annotations that are given. `undefined` takes one away. */
export const annotateNode = (tree: GameTree, path: Path, changes: Partial<Annotations>): GameTree =>
  updateNode(tree, path, (node) => withAnnotations(node, changes));
