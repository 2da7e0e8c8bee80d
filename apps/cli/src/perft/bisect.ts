// Follows a difference between two move generators down to the position where it arises.
import { formatFen } from "@ferz/board";
import { type Game, play } from "@ferz/movegen";
import { formatUciMove, parseUciMove } from "@ferz/notation";
import { ok, type Result } from "@ferz/types";
import { totalNodes } from "@ferz/uci";
import type { Divide } from "./counter";
import { lineOf, type Rival } from "./rival";

export interface Disagreement {
  readonly fen: string;
  /** From the given FEN to `fen`. */
  readonly moves: readonly string[];
  readonly depth: number;
  readonly ours: bigint;
  readonly theirs: bigint;
  /** Legal moves that the other engine lacks. */
  readonly missing: readonly string[];
  /** Moves of the other engine that are not legal. */
  readonly extra: readonly string[];
}

export interface Comparison {
  readonly nodes: bigint;
  readonly disagreement?: Disagreement;
}

export class Bisector {
  constructor(
    private readonly divide: Divide,
    private readonly rival: Rival,
    private readonly chess960: boolean,
  ) {}

  /** Shallow counts first: they find the shortest line to a fault, and soonest. The error is the rival's. */
  async deepen(game: Game, maxDepth: number): Promise<Result<Comparison, string>> {
    for (let depth = 1; ; depth++) {
      const comparison = await this.compare(game, depth);
      if (!comparison.ok || comparison.value.disagreement || depth === maxDepth) return comparison;
    }
  }

  private async compare(game: Game, depth: number): Promise<Result<Comparison, string>> {
    const { position } = game;
    const line = lineOf(game, this.chess960);
    const [ours, theirs] = await Promise.all([this.divide(position, depth), this.rival.perft(line, depth)]);
    if (!theirs.ok) return theirs;

    const listed = [...theirs.value.moves].map(([text, nodes]) => ({
      text,
      nodes,
      move: parseUciMove(position, text),
    }));
    const theirCounts = new Map(listed.map(({ move, nodes }) => [move, nodes]));
    const differing = ours.filter(({ move, nodes }) => theirCounts.get(move) !== nodes);
    const missing = differing.filter(({ move }) => !theirCounts.has(move));
    const extra = listed.filter(({ move }) => move === undefined);
    const nodes = totalNodes(ours);
    if (differing.length === 0 && extra.length === 0 && nodes === theirs.value.nodes) return ok({ nodes });

    const liesDeeper = depth > 1 && differing.length > 0 && missing.length === 0 && extra.length === 0;
    const deeper = liesDeeper ? await this.compare(play(game, differing[0].move), depth - 1) : undefined;
    if (deeper && !deeper.ok) return deeper;
    const here: Disagreement = {
      fen: formatFen(position),
      moves: line.moves,
      depth,
      ours: nodes,
      theirs: theirs.value.nodes,
      missing: missing.map(({ move }) => formatUciMove(move, this.chess960)),
      extra: extra.map(({ text }) => text),
    };
    return ok({ nodes, disagreement: deeper?.value.disagreement ?? here });
  }
}

export function describeDisagreement(
  { fen, moves, depth, ours, theirs, missing, extra }: Disagreement,
  rival: string,
): string {
  const lines = [
    `${rival} disagrees ${moves.length > 0 ? `after ${moves.join(" ")}` : "in the first position"}`,
    `Position: ${fen}`,
    `Depth ${depth}: Ferz counts ${ours}, ${rival} counts ${theirs}`,
    ...missing.map((move) => `${rival} is missing the legal move ${move}`),
    ...extra.map((move) => `${rival} has the extra move ${move}`),
  ];
  if (missing.length + extra.length === 0) {
    lines.push("Both have the same moves: look for one listed twice, or a fault in unmaking or hashing");
  }
  return lines.join("\n");
}
