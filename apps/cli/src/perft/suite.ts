import { fail } from "@ferz/command/exit";
import { readText } from "@ferz/command/files";
import { describeEpdError } from "@ferz/notation";
import { nodesPerSecond, totalNodes } from "@ferz/uci";
import { type PerftCase, readCases } from "./cases";
import { type Counter, type PerftFlags, printJson, withCounter } from "./counter";
import { checkRival, describeFindings, type Findings } from "./suite-against";
import { type Tally, tallyCounts } from "./tally";

/** Counts that are expected to be small go to the engine together. A larger one is shared among its threads. */
const SMALL_COUNT = 1_000_000n;
const GROUP_SIZE = 1000;

export async function runSuite(file: string, maxDepth = Infinity, flags: PerftFlags): Promise<void> {
  const all = readCases(await readText(file, flags.encoding), flags.chess960 ?? false);
  if (!all.ok) fail(describeEpdError(all.error, file));
  if (all.value.length === 0) fail(`${file} holds no positions`);
  // Engines take `go perft 0` for a search.
  const minDepth = flags.against === undefined ? 0 : 1;
  const cases = all.value.filter(
    ({ depth, nodes }) => depth >= minDepth && depth <= maxDepth && nodes <= (flags.maxNodes ?? nodes),
  );
  if (cases.length === 0) fail(`no count in ${file} is within the limits; raise --max-nodes or the depth`);

  const { tally, findings }: { tally: Tally; findings?: Findings } =
    flags.against === undefined
      ? { tally: await withCounter(flags, (counter) => tallyCounts(cases, ownCounts(cases, counter))) }
      : await checkRival(flags.against, cases, flags);
  const { checked, nodes, milliseconds, mismatches } = tally;
  const positions = new Set(checked.map(({ line }) => line)).size;
  const skipped = all.value.length - checked.length;
  const nps = nodesPerSecond(Number(nodes), milliseconds);
  if (mismatches.length > 0 || findings?.fault) process.exitCode = 1;

  if (flags.json) {
    printJson({
      positions,
      cases: checked.length,
      skipped,
      nodes,
      milliseconds,
      nps,
      mismatches,
      ...findings,
    });
    return;
  }
  for (const { line, fen, depth, expected, counted } of mismatches) {
    console.log(`${file}:${line}: depth ${depth} has ${counted} nodes, expected ${expected}: ${fen}`);
  }
  const matches = `${checked.length - mismatches.length} of ${checked.length} counts match`;
  console.log(
    `${matches} in ${positions} positions (${skipped} skipped, ${nodes} nodes, ${milliseconds} ms)`,
  );
  if (findings) for (const text of describeFindings(findings, mismatches[0], file)) console.log(`\n${text}`);
}

async function* ownCounts(cases: readonly PerftCase[], counter: Counter): AsyncGenerator<bigint> {
  for (const group of groupsOf(cases)) {
    const [first] = group;
    if (isSmall(first)) yield* await counter.perft(group);
    else yield totalNodes(await counter.divide(first.position, first.depth));
  }
}

const isSmall = ({ depth, nodes }: PerftCase): boolean => depth === 0 || nodes <= SMALL_COUNT;

/** Runs of small cases, and each large one alone. */
function groupsOf(cases: readonly PerftCase[]): PerftCase[][] {
  const groups: PerftCase[][] = [];
  for (const next of cases) {
    const last = groups.at(-1);
    if (last && last.length < GROUP_SIZE && isSmall(last[0]) && isSmall(next)) last.push(next);
    else groups.push([next]);
  }
  return groups;
}
