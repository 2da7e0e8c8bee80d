import { needsChess960 } from "@ferz/board";
import { fail, orFail } from "@ferz/command/exit";
import { gameHistory } from "@ferz/movegen";
import { Bisector, describeDisagreement } from "./bisect";
import { gameOf, type PerftFlags, printJson, withCounter } from "./counter";
import { withRival } from "./rival";

export async function runAgainst(program: string, depth: number, flags: PerftFlags): Promise<void> {
  if (depth === 0) fail("--against needs a depth of at least 1");
  const game = gameOf(flags);
  const chess960 = flags.chess960 || needsChess960(gameHistory(game)[0].position);
  await withRival(program, chess960, async (rival) => {
    const { nodes, disagreement } = orFail(
      await withCounter(flags, ({ divide }) => new Bisector(divide, rival, chess960).deepen(game, depth)),
    );
    if (disagreement) process.exitCode = 1;
    if (flags.json) printJson({ engine: rival.name, agrees: !disagreement, nodes, disagreement });
    else if (disagreement) console.log(describeDisagreement(disagreement, rival.name));
    else console.log(`${rival.name} agrees: ${nodes} nodes at depth ${depth}`);
  });
}
