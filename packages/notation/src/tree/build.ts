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

export interface TreeOptions {
  readonly tags?: GameTree["tags"];
  readonly chess960?: boolean;
  /** By ply: the root's, then those of each move. */
  readonly annotations?: readonly (Partial<Annotations> | undefined)[];
}

/** A tree of one line. Its result is the board's, unless a `Result` tag gives one, as after a resignation. */
export function treeOfGame(game: Game, options: TreeOptions = {}): GameTree {
  const { tags = {}, annotations = [] } = options;
  const history = gameHistory(game);
  const chess960 = options.chess960 || needsChess960(history[0].position);
  const given = parseResult(tags.Result ?? "*") ?? "*";
  const nodes = history.map((past, ply) => {
    const node = nodeOf(past, chess960);
    return annotations[ply] ? withAnnotations(node, annotations[ply]) : node;
  });
  return {
    tags: treeTags(Object.entries(tags), given === "*" ? resultOf(outcomeOf(game)) : given),
    chess960,
    root: chain(nodes),
  };
}

export function treeTags(tags: Iterable<readonly [string, string]>, result: string): GameTree["tags"] {
  const own = [...tags].filter(([name]) => !/^(?:FEN|SetUp|Result)$/i.test(name));
  return { ...Object.fromEntries(own), Result: result };
}
