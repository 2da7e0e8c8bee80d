import { formatFen, needsChess960 } from "@ferz/board";
import { type Game, gameHistory, outcomeOf } from "@ferz/movegen";
import { cleanComment, parseResult } from "../pgn/game";
import { resultOf } from "../pgn/replay";
import { formatSan } from "../san";
import { formatUciMove } from "../uci-move";
import type { Annotations, GameNode, GameTree } from "./node";

/** For the game's last move and position, with nothing after it. */
export function nodeOf({ previous, lastMove, position }: Game, chess960: boolean): GameNode {
  const node = { fen: formatFen(position), comments: [], glyphs: [], children: [] };
  if (!previous) return node;
  const san = formatSan(previous.position, lastMove, position);
  return { move: { san, uci: formatUciMove(lastMove, chess960) }, ...node };
}

/** Makes each node the first child of the one before. The list may not be empty. */
export const chain = (nodes: readonly GameNode[]): GameNode =>
  nodes.reduceRight((next, node) => ({ ...node, children: [next, ...node.children] }));

export function withAnnotations(node: GameNode, changes: Partial<Annotations>): GameNode {
  const { comments = [], glyphs = [], ...rest } = { ...node, ...changes };
  // An absent field, an undefined one and an empty list would otherwise be three spellings of one tree.
  const present = Object.entries(rest).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return {
    ...Object.fromEntries(present),
    fen: node.fen,
    comments: comments.map(cleanComment).filter(Boolean),
    glyphs,
    children: node.children,
  };
}

/** A tree of one line. Its result is the board's, unless a `Result` tag gives one, as after a resignation. */
export function treeOfGame(game: Game, tags: GameTree["tags"] = {}, isChess960 = false): GameTree {
  const history = gameHistory(game);
  const chess960 = isChess960 || needsChess960(history[0].position);
  const given = parseResult(tags.Result ?? "*") ?? "*";
  return {
    tags: treeTags(Object.entries(tags), given === "*" ? resultOf(outcomeOf(game)) : given),
    chess960,
    root: chain(history.map((past) => nodeOf(past, chess960))),
  };
}

export function treeTags(tags: Iterable<readonly [string, string]>, result: string): GameTree["tags"] {
  const own = [...tags].filter(([name]) => !/^(?:FEN|SetUp|Result)$/i.test(name));
  return { ...Object.fromEntries(own), Result: result };
}
