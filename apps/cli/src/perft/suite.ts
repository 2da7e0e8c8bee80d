import { formatFen } from "@ferz/board";
import { fail } from "@ferz/command/exit";
import { readText } from "@ferz/command/files";
import { startProgress } from "@ferz/command/progress";
import { describeEpdError } from "@ferz/notation";
import { nodesPerSecond, totalNodes } from "@ferz/uci";
import { type PerftCase, readCases } from "./cases";
import { type Counter, type PerftFlags, printJson, withCounter } from "./counter";

interface Mismatch {
  readonly line: number;
  readonly fen: string;
  readonly depth: number;
  readonly expected: bigint;
  readonly counted: bigint;
}

interface Tally {
  readonly nodes: bigint;
  readonly milliseconds: number;
  readonly mismatches: readonly Mismatch[];
}

/** Counts that are expected to be small go to the engine together. A larger one is shared among its threads. */
const SMALL_COUNT = 1_000_000n;
const GROUP_SIZE = 1000;

export async function runSuite(file: string, maxDepth = Infinity, flags: PerftFlags): Promise<void> {
  const all = readCases(await readText(file, flags.encoding), flags.chess960 ?? false);
  if (!all.ok) fail(describeEpdError(all.error, file));
  if (all.value.length === 0) fail(`${file} holds no positions`);
  const cases = all.value.filter(
    ({ depth, nodes }) => depth <= maxDepth && nodes <= (flags.maxNodes ?? nodes),
  );
  if (cases.length === 0) fail(`no count in ${file} is within the limits; raise --max-nodes or the depth`);

  const { nodes, milliseconds, mismatches } = await withCounter(flags, (counter) => check(cases, counter));
  const positions = new Set(cases.map(({ line }) => line)).size;
  const skipped = all.value.length - cases.length;
  const nps = nodesPerSecond(Number(nodes), milliseconds);
  if (mismatches.length > 0) process.exitCode = 1;

  if (flags.json) {
    printJson({ positions, cases: cases.length, skipped, nodes, milliseconds, nps, mismatches });
    return;
  }
  for (const { line, fen, depth, expected, counted } of mismatches) {
    console.log(`${file}:${line}: depth ${depth} has ${counted} nodes, expected ${expected}: ${fen}`);
  }
  const matches = `${cases.length - mismatches.length} of ${cases.length} counts match`;
  console.log(
    `${matches} in ${positions} positions (${skipped} skipped, ${nodes} nodes, ${milliseconds} ms)`,
  );
}

async function check(cases: readonly PerftCase[], counter: Counter): Promise<Tally> {
  const progress = startProgress(cases.length, "counts");
  const started = performance.now();
  const mismatches: Mismatch[] = [];
  let [done, nodes] = [0, 0n];
  try {
    for (const group of groupsOf(cases)) {
      const counts = await count(group, counter);
      for (const [index, { line, position, depth, nodes: expected }] of group.entries()) {
        const counted = counts[index];
        if (counted !== expected)
          mismatches.push({ line, fen: formatFen(position), depth, expected, counted });
        nodes += counted;
      }
      done += group.length;
      progress.update(done, `${mismatches.length} wrong`);
    }
  } finally {
    progress.stop();
  }
  return { nodes, milliseconds: Math.round(performance.now() - started), mismatches };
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

async function count(group: readonly PerftCase[], counter: Counter): Promise<bigint[]> {
  const [first] = group;
  return isSmall(first)
    ? counter.perft(group)
    : [totalNodes(await counter.divide(first.position, first.depth))];
}
