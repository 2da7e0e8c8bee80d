import { formatFen } from "@ferz/board";
import { formatUciMove } from "@ferz/notation";
import { formatMoveCounts, nodesPerSecond, totalNodes } from "@ferz/uci";
import { gameOf, type PerftFlags, printJson, withCounter } from "./counter";

export async function runCount(depth: number, flags: PerftFlags): Promise<void> {
  const { position } = gameOf(flags);
  const { chess960 = false } = flags;
  await withCounter(flags, async ({ divide }) => {
    const started = performance.now();
    const counts = depth === 0 ? [] : await divide(position, depth);
    const elapsed = performance.now() - started;
    const nodes = depth === 0 ? 1n : totalNodes(counts);
    const nps = nodesPerSecond(Number(nodes), elapsed);
    const milliseconds = Math.round(elapsed);

    if (flags.json) {
      const byMove = Object.fromEntries(
        counts.map(({ move, nodes }) => [formatUciMove(move, chess960), nodes]),
      );
      printJson({
        fen: formatFen(position),
        depth,
        nodes,
        milliseconds,
        nps,
        divide: flags.divide && byMove,
      });
      return;
    }
    if (flags.divide) console.log([...formatMoveCounts(counts, chess960), ""].join("\n"));
    console.log(`Nodes searched: ${nodes}`);
    console.log(`Time: ${milliseconds} ms, ${(nps / 1e6).toFixed(1)} million nodes a second`);
  });
}
