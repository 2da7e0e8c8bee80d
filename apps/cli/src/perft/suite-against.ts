// A suite counted by another engine. Ferz counts only to bisect the first mismatch.
import { formatFen, needsChess960 } from "@ferz/board";
import { gameFrom } from "@ferz/movegen";
import { Bisector, type Comparison, describeDisagreement } from "./bisect";
import type { PerftCase } from "./cases";
import { type PerftFlags, withCounter } from "./counter";
import { lineOf, withRival } from "./rival";
import { type Mismatch, type Tally, tallyCounts } from "./tally";

export interface Findings {
  readonly engine: string;
  /** Ferz against the engine, in the position of the first mismatch. */
  bisection?: Comparison;
  /** Where the engine failed, which ends the run. */
  fault?: { readonly line: number; readonly fen: string; readonly depth: number; readonly message: string };
}

export function checkRival(
  program: string,
  cases: readonly PerftCase[],
  flags: PerftFlags,
): Promise<{ tally: Tally; findings: Findings }> {
  const isChess960 = ({ position }: PerftCase): boolean => flags.chess960 || needsChess960(position);
  return withRival(program, cases.some(isChess960), async (rival) => {
    const findings: Findings = { engine: rival.name };
    const failAt = ({ line, position, depth }: PerftCase, message: string): void => {
      findings.fault = { line, fen: formatFen(position), depth, message };
    };

    async function* counts(): AsyncGenerator<bigint> {
      for (const next of cases) {
        const [game, chess960] = [gameFrom(next.position), isChess960(next)];
        const counted = await rival.perft(lineOf(game, chess960), next.depth);
        if (!counted.ok) return failAt(next, counted.error);
        yield counted.value.nodes;
        if (counted.value.nodes === next.nodes || findings.bisection) continue;
        // At once, since a faulty engine may not live to the end of the suite.
        const bisection = await withCounter(flags, ({ divide }) =>
          new Bisector(divide, rival, chess960).deepen(game, next.depth),
        );
        if (!bisection.ok) return failAt(next, bisection.error);
        findings.bisection = bisection.value;
      }
    }
    return { tally: await tallyCounts(cases, counts()), findings };
  });
}

/** A paragraph for each. */
export function describeFindings(
  { engine, bisection, fault }: Findings,
  first: Mismatch | undefined,
  file: string,
): string[] {
  const paragraphs: string[] = [];
  if (first && bisection) paragraphs.push(`${file}:${first.line}: ${explain(first, bisection, engine)}`);
  if (fault)
    paragraphs.push(`${file}:${fault.line}: at depth ${fault.depth}, ${fault.message}: ${fault.fen}`);
  return paragraphs;
}

function explain({ counted, depth }: Mismatch, { nodes, disagreement }: Comparison, engine: string): string {
  if (disagreement) return describeDisagreement(disagreement, engine);
  return nodes === counted
    ? `Ferz also counts ${nodes} at depth ${depth}, so the file's count is wrong`
    : `asked again, ${engine} counts ${nodes} at depth ${depth}, as Ferz does: look for state left by an earlier count`;
}
