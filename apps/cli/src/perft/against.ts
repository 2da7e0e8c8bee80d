import { formatFen, needsChess960 } from "@ferz/board";
import { fail } from "@ferz/command/exit";
import { type Game, gameHistory, play } from "@ferz/movegen";
import { formatUciMove, parseUciMove } from "@ferz/notation";
import { totalNodes } from "@ferz/uci";
import { type Divide, gameOf, type PerftFlags, printJson, withCounter } from "./counter";
import { type Rival, startRival } from "./rival";

interface Disagreement {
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

interface Comparison {
  readonly nodes: bigint;
  readonly disagreement?: Disagreement;
}

export async function runAgainst(program: string, depth: number, flags: PerftFlags): Promise<void> {
  if (depth === 0) fail("--against needs a depth of at least 1");
  const game = gameOf(flags);
  const chess960 = flags.chess960 || needsChess960(gameHistory(game)[0].position);
  const rival = await startRival(program, chess960);
  try {
    const { nodes, disagreement } = await withCounter(flags, ({ divide }) =>
      new Referee(divide, rival, chess960).deepen(game, depth),
    );
    if (disagreement) process.exitCode = 1;
    if (flags.json) printJson({ engine: rival.name, agrees: !disagreement, nodes, disagreement });
    else if (disagreement) console.log(describe(disagreement, rival.name));
    else console.log(`${rival.name} agrees: ${nodes} nodes at depth ${depth}`);
  } finally {
    await rival.quit();
  }
}

class Referee {
  constructor(
    private readonly divide: Divide,
    private readonly rival: Rival,
    private readonly chess960: boolean,
  ) {}

  /** Shallow counts first: they find the shortest line to a fault, and soonest. */
  async deepen(game: Game, maxDepth: number): Promise<Comparison> {
    for (let depth = 1; ; depth++) {
      const comparison = await this.compare(game, depth);
      if (comparison.disagreement || depth === maxDepth) return comparison;
    }
  }

  /** The rival plays the moves itself, since its fault may lie in how it makes one. */
  private async compare(game: Game, depth: number): Promise<Comparison> {
    const { position } = game;
    const [start, ...later] = gameHistory(game);
    const fen = formatFen(start.position, this.chess960 ? "shredder" : "x-fen");
    const moves = later.map(({ lastMove }) => formatUciMove(lastMove, this.chess960));
    const [ours, theirs] = await Promise.all([
      this.divide(position, depth),
      this.rival.perft(fen, moves, depth),
    ]);
    if (!theirs.ok) fail(`${this.rival.name} ${theirs.error}`);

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
    if (differing.length === 0 && extra.length === 0 && nodes === theirs.value.nodes) return { nodes };

    const liesDeeper = depth > 1 && differing.length > 0 && missing.length === 0 && extra.length === 0;
    const deeper = liesDeeper ? await this.compare(play(game, differing[0].move), depth - 1) : undefined;
    const here: Disagreement = {
      fen: formatFen(position),
      moves,
      depth,
      ours: nodes,
      theirs: theirs.value.nodes,
      missing: missing.map(({ move }) => formatUciMove(move, this.chess960)),
      extra: extra.map(({ text }) => text),
    };
    return { nodes, disagreement: deeper?.disagreement ?? here };
  }
}

function describe({ fen, moves, depth, ours, theirs, missing, extra }: Disagreement, rival: string): string {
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
