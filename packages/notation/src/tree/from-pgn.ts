import { type Game, gameFrom, play } from "@ferz/movegen";
import { err, ok, type Result } from "@ferz/types";
import type { PgnError, PgnGame, PgnLine, PgnMove } from "../pgn/game";
import { inItsLanguage, type Translate } from "../pgn/language";
import { parsePgnMove, startOf } from "../pgn/replay";
import { chain, nodeOf, treeTags } from "./build";
import { readCommands } from "./commands";
import { withoutStaleSummary } from "./marks";
import type { GameNode, GameTree, UnplayedLine } from "./node";

export interface ReadTree {
  readonly tree: GameTree;
  /** What was skipped or guessed, and each variation that breaks the rules, in the order of their lines. */
  readonly warnings: readonly PgnError[];
}

/** Plays every line of a game. Only a fault in its start or its main line is an error. */
export const treeOfPgn = (pgn: PgnGame): Result<ReadTree, PgnError> => inItsLanguage(pgn, playTree);

function playTree(pgn: PgnGame, translate?: Translate): Result<ReadTree, PgnError> {
  const start = startOf(pgn, { translate });
  if (!start.ok) return start;
  const { position, chess960 } = start.value;
  const warnings = [...pgn.warnings];

  /** Returns `parent` with the line as its first child, and the fault at which the line stopped. */
  function playLine(parent: GameNode, from: Game, line: PgnLine): { node: GameNode; fault?: PgnError } {
    const nodes = [parent];
    let game = from;
    for (const [index, move] of line.moves.entries()) {
      const next = parsePgnMove(pgn, game.position, move, { nullMoves: true, translate });
      if (!next.ok) {
        const rest = index === 0 ? line : { moves: line.moves.slice(index) };
        nodes[index] = { ...nodes[index], unplayed: [{ place: 0, line: withoutLineNumbers(rest) }] };
        return { node: chain(nodes), fault: next.error };
      }
      if (move.variations) nodes[index] = withVariations(nodes[index], game, move.variations);
      game = play(game, next.value);
      nodes.push({ ...nodeOf(game, chess960), ...annotationsOf(move) });
    }
    return { node: chain(nodes) };
  }

  /** Places count from 1, since the line itself will come first. */
  function withVariations(parent: GameNode, game: Game, variations: readonly PgnLine[]): GameNode {
    const children: GameNode[] = [];
    const unplayed: UnplayedLine[] = [];
    for (const line of variations) {
      const { node, fault } = playLine(parent, game, line);
      if (fault) warnings.push({ ...fault, message: `in a variation, ${fault.message}` });
      const before = 1 + children.length + unplayed.length;
      const [first, ...siblings] = node.children;
      if (!first) {
        unplayed.push({ place: before, line: withoutLineNumbers(line) });
        continue;
      }
      // A glyph before a variation's first move can only be about that move.
      const glyphs = [...(line.glyphs ?? []), ...first.glyphs];
      children.push({ ...first, glyphs, ...(line.comments && { startingComments: line.comments }) });
      for (const sibling of siblings) children.push(sibling);
      for (const inner of node.unplayed ?? []) unplayed.push({ ...inner, place: before + inner.place });
    }
    return { ...parent, children, ...(unplayed.length > 0 && { unplayed }) };
  }

  const game = gameFrom(position);
  const { node, fault } = playLine({ ...nodeOf(game, chess960), ...annotationsOf(pgn) }, game, pgn);
  if (fault) return err(fault);
  return ok({
    tree: withoutStaleSummary({ tags: treeTags(pgn.tags, pgn.result), chess960, root: node }),
    warnings: warnings.sort((a, b) => a.line - b.line),
  });
}

const annotationsOf = ({ comments, glyphs = [] }: PgnMove | PgnLine): Partial<GameNode> => ({
  ...(comments && readCommands(comments)),
  glyphs,
});

/** They would be wrong in any file but the one that was read. */
function withoutLineNumbers({ comments, glyphs, moves }: PgnLine): PgnLine {
  return {
    ...(comments && { comments }),
    ...(glyphs && { glyphs }),
    moves: moves.map(({ line: _line, numbered, variations, ...move }) => ({
      ...move,
      ...(move.isOutOfTurn && { numbered }),
      ...(variations?.length && { variations: variations.map(withoutLineNumbers) }),
    })),
  };
}
