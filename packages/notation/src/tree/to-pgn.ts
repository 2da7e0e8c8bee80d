import { formatFen, START_FEN } from "@ferz/board";
import { type PgnContent, type PgnLine, type PgnMove, parseResult } from "../pgn/game";
import { plyOfFen } from "../pgn/numbers";
import { isChess960Pgn } from "../pgn/replay";
import { formatMovetext, formatPgn } from "../pgn/write";
import { treeTags } from "./build";
import { commentsWithCommands } from "./commands";
import { positionOf } from "./game";
import type { GameNode, GameTree } from "./node";

/** Ends in a blank line, so that games can be joined. */
export function formatTree({ tags, chess960, root }: GameTree): string {
  const result = parseResult(tags.Result ?? "*") ?? "*";
  const pgn: PgnContent = {
    tags: new Map(Object.entries(treeTags(Object.entries(tags), result))),
    result,
    glyphs: [...root.glyphs],
    comments: commentsWithCommands(root),
    moves: [],
  };
  if (chess960 && !isChess960Pgn(pgn)) pgn.tags.set("Variant", "Chess960");
  const fen = formatFen(positionOf(root, chess960), "x-fen");
  if (chess960 || fen !== START_FEN) pgn.tags.set("SetUp", "1").set("FEN", fen);

  // After an edit the main line may end in illegal moves, which would cost the whole game unless they are a comment.
  const last = extend(pgn, root);
  for (const { line } of last.unplayed ?? []) addComment(pgn, formatMovetext(line, plyOfFen(last.fen)));
  return formatPgn(pgn);
}

/** Writes the moves that follow `start` onto the line, and returns the node that they end in. */
function extend(line: PgnLine, start: GameNode): GameNode {
  let parent = start;
  while (parent.children.length > 0) {
    const [next, ...others] = parent.children;
    const variations = others.map(variationOf);
    for (const { place, line } of parent.unplayed ?? []) variations.splice(Math.max(0, place - 1), 0, line);
    // Those of a variation that has been promoted.
    for (const comment of next.startingComments ?? []) addComment(line, comment);
    line.moves.push({ ...moveOf(next), variations });
    parent = next;
  }
  return parent;
}

function variationOf(first: GameNode): PgnLine {
  const line: PgnLine = { comments: [...(first.startingComments ?? [])], moves: [moveOf(first)] };
  const last = extend(line, first);
  for (const { place, line: rest } of last.unplayed ?? []) {
    if (place === 0) line.moves = line.moves.concat(rest.moves);
    else addComment(line, formatMovetext(rest, plyOfFen(last.fen)));
  }
  return line;
}

const moveOf = (node: GameNode): PgnMove => ({
  san: node.move?.san ?? "",
  glyphs: [...node.glyphs],
  comments: commentsWithCommands(node),
});

function addComment(line: PgnLine, comment: string): void {
  (line.moves.at(-1) ?? line).comments?.push(comment);
}
