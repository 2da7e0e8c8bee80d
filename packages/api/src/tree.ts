// The game tree as the library offers it: faults are sentences, and positions are states.
import * as notation from "@ferz/notation";
import {
  describePgnError,
  gameAt,
  type PgnEntry,
  readPgn,
  streamPgn,
  treeOfGame,
  treeOfPgn,
} from "@ferz/notation";
import { checkOptions } from "./options";
import { textOf } from "./rules";
import { gameOf, stateOf } from "./state";
import type {
  Annotations,
  Edit,
  GameNode,
  GameState,
  GameTree,
  Move,
  Path,
  PgnSource,
  Tags,
  TreeResult,
} from "./types";

/** Every game in the text, with its variations. A bad game spoils no other. */
export const readTrees = (text: string): TreeResult[] => readPgn(text).map(treeOfEntry);

/** Holds one game at a time. An encoding that had to be guessed is named once, in the next tree's warnings. */
export async function* streamTrees(
  source: PgnSource,
  options: { readonly encoding?: string } = {},
): AsyncGenerator<TreeResult> {
  checkOptions("streamTrees", options, ["encoding"]);
  const { decodeStream } = await import("@ferz/notation/decode");
  const guesses: string[] = [];
  const onGuess = (guess: string): void => void guesses.push(`text that is not UTF-8 is read as ${guess}`);
  for await (const entry of streamPgn(decodeStream(chunksOf(source), { ...options, onGuess }))) {
    const read = treeOfEntry(entry);
    yield read.tree ? { ...read, warnings: [...guesses.splice(0), ...read.warnings] } : read;
  }
}

async function* chunksOf(source: PgnSource): AsyncGenerator<string | Uint8Array> {
  if (typeof source === "string" || ArrayBuffer.isView(source)) return yield source;
  if (!("getReader" in source)) return yield* source;
  // Safari cannot iterate a ReadableStream.
  const reader = source.getReader();
  try {
    for (let next = await reader.read(); next.value !== undefined; next = await reader.read())
      yield next.value;
  } finally {
    await reader.cancel();
  }
}

function treeOfEntry(entry: PgnEntry): TreeResult {
  if (!entry.ok) return { error: describePgnError(entry.error), text: entry.error.text };
  const read = treeOfPgn(entry.value);
  if (!read.ok) return { error: describePgnError(read.error), text: entry.value.text };
  return { tree: read.value.tree, warnings: read.value.warnings.map((warning) => describePgnError(warning)) };
}

/** A tree whose only line is the game that led to the state. */
export function createTree(state: GameState, tags: Tags = {}): GameTree {
  const game = gameOf(state);
  const texts = Object.fromEntries(Object.entries(tags).map(([name, value]) => [name, String(value ?? "?")]));
  return treeOfGame(game, state.chess960 ? { ...texts, Variant: "Chess960" } : texts, state.chess960);
}

/** The position at a path, with the moves that led to it. */
export const stateAt = (tree: GameTree, path: Path): GameState => stateOf(gameAt(tree, path), tree.chess960);

type LineEdit = (
  tree: GameTree,
  path: Path,
  moves: readonly (Move | string)[],
) => Edit & { readonly error?: string };

/** After an error, the tree and the path are those given. */
const takingAnyMoves =
  (add: typeof notation.addLine): LineEdit =>
  (tree, path, moves) => {
    let edit: Edit = { tree, path };
    for (const move of moves) {
      const text = typeof move === "string" ? move : textOf(stateAt(edit.tree, edit.path), move);
      const next = add(edit.tree, edit.path, [text]);
      if (!next.ok) return { tree, path, error: next.error };
      edit = next.value;
    }
    return edit;
  };

/** Follows the moves that the tree has, and adds the rest. */
export const addLine: LineEdit = takingAnyMoves(notation.addLine);
/** The same, but moves after the end of a game that has a result are a side line. */
export const tryLine: LineEdit = takingAnyMoves(notation.tryLine);

// Each is typed again here, so that the built declarations need no inner package.

/** As PGN. It ends in a blank line, so that games can be joined. */
export const writeTree: (tree: GameTree) => string = notation.formatTree;
/** Throws a `RangeError` if the tree has no such path. */
export const nodeAt: (tree: GameTree, path: Path) => GameNode = notation.nodeAt;
/** One node for each move, so without the root. */
export const mainLine: (tree: GameTree) => GameNode[] = notation.mainLine;
/** The last move of the line that goes through `path`: by default, of the main line. */
export const endOfLine: (tree: GameTree, path?: Path) => Path = notation.endOfLine;
/** Every node, each before its children, and a line before its variations. */
export const walkTree: (tree: GameTree) => Iterable<{ readonly node: GameNode; readonly path: Path }> =
  notation.walk;
/** Puts the variation that holds `path` in the place of the line that it branches from. */
export const promoteLine: (tree: GameTree, path: Path) => Edit = notation.promoteLine;
export const makeMainLine: (tree: GameTree, path: Path) => Edit = notation.makeMainLine;
/** Deletes a move and all that follows it, and leads to the move before. */
export const deleteLine: (tree: GameTree, path: Path) => Edit = notation.deleteLine;
/** Replaces the annotations that are given. `undefined` takes one away. */
export const annotateNode: (tree: GameTree, path: Path, changes: Partial<Annotations>) => GameTree =
  notation.annotateNode;
