// The `Game` that a node shows.
import { describeFenError, formatFen, type Position, parseFen } from "@ferz/board";
import { type Game, gameFrom } from "@ferz/movegen";
import { describeSanError, playSan } from "../san";
import type { GameNode, GameTree, Path } from "./node";
import { nodesAlong } from "./walk";

/** By a node's `move`, which outlives the copies that edits make of the node. Filled on demand, since a position is large. */
const games = new WeakMap<object, Game>();

/** A tree that was stored or built by hand may hold anything. */
function refuse(reason: string): never {
  throw new TypeError(`The tree is damaged: ${reason}.`);
}

export function positionOf(node: GameNode, chess960: boolean): Position {
  const position = parseFen(String(node.fen), { chess960 });
  return position.ok ? position.value : refuse(describeFenError(position.error));
}

/** The position at the path's end, with the history that repetitions need. Each move is played only once. */
export function gameAt(tree: GameTree, path: Path): Game {
  const [root, ...nodes] = nodesAlong(tree, path);
  const start = nodes[0]?.move && games.get(nodes[0].move)?.previous;
  const isStart = start?.plies === 0 && formatFen(start.position) === root.fen;
  return nodes.reduce(gameAfter, isStart ? start : gameFrom(positionOf(root, tree.chess960)));
}

function gameAfter(before: Game, { move }: GameNode): Game {
  if (!move) refuse("a node has no move");
  const known = games.get(move);
  if (known?.previous === before) return known;
  const game = playSan(before, String(move.san), { nullMoves: true });
  if (!game.ok) refuse(describeSanError(game.error));
  games.set(move, game.value);
  return game.value;
}
