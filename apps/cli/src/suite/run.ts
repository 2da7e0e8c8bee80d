import { formatFen } from "@ferz/board";
import { readText } from "@ferz/command/files";
import { startProgress } from "@ferz/command/progress";
import { formatSan } from "@ferz/notation";
import type { Result } from "@ferz/types";
import { readPositions } from "../read-positions";
import { type Answer, describeGoal, findsMate, isSolved, type Problem, parseProblem } from "./problem";
import { type SuiteFlags, withSolver } from "./solver";

/** As `--json` prints it. */
interface Attempt {
  readonly id: string;
  readonly line: number;
  readonly fen: string;
  readonly expected: string;
  readonly solved: boolean;
  readonly move?: string;
  readonly mate?: number;
  /** Only for mate problems: whether there is a mate at all, however long. */
  readonly mateFound?: boolean;
  readonly points?: number;
  readonly maxPoints?: number;
  readonly error?: string;
}

export async function runSuite(file: string, flags: SuiteFlags): Promise<void> {
  const text = await readText(file, flags.encoding);
  const { items: problems, skipped } = readPositions(text, file, (record) => parseProblem(record, flags));
  await withSolver(flags, async (solver) => {
    const attempts: Attempt[] = [];
    let solved = 0;
    const progress = startProgress(problems.length, "positions");
    try {
      for (const problem of problems) {
        const attempt = attemptOf(problem, await solver.solve(problem.position));
        if (attempt.solved) solved++;
        progress.update(attempts.push(attempt), `${solved} solved`);
      }
    } finally {
      progress.stop();
    }

    if (attempts.some((attempt) => attempt.error)) process.exitCode = 1;
    const totals = { engine: solver.name, total: attempts.length, solved, ...extraTotals(attempts) };
    if (flags.json) return console.log(JSON.stringify({ ...totals, skipped, positions: attempts }));
    for (const attempt of attempts) if (!attempt.solved) console.log(describeMiss(attempt));
    console.log(`${solver.name} solved ${share(solved, attempts.length)}`);
    if (totals.maxPoints) console.log(`Points: ${share(totals.points ?? 0, totals.maxPoints)}`);
    if (totals.mates) console.log(`Mates of any length: ${share(totals.matesFound ?? 0, totals.mates)}`);
    if (skipped.length > 0)
      console.log(`Lines left out: ${skipped.length} of ${skipped.length + attempts.length}`);
  });
}

function attemptOf(problem: Problem, result: Result<Answer, string>): Attempt {
  const { id, line, position, mate, points } = problem;
  const answer = result.ok ? result.value : { move: undefined, mate: undefined };
  return {
    id,
    line,
    fen: formatFen(position),
    expected: describeGoal(problem),
    solved: isSolved(problem, answer),
    move: answer.move === undefined ? undefined : formatSan(position, answer.move),
    mate: answer.mate,
    mateFound: mate === undefined ? undefined : findsMate(mate, answer),
    ...(points.size > 0 && {
      points: answer.move === undefined ? 0 : (points.get(answer.move) ?? 0),
      maxPoints: Math.max(...points.values()),
    }),
    error: result.ok ? undefined : result.error,
  };
}

function extraTotals(
  attempts: readonly Attempt[],
): Partial<Record<"points" | "maxPoints" | "matesFound" | "mates", number>> {
  const sum = (key: "points" | "maxPoints"): number =>
    attempts.reduce((total, each) => total + (each[key] ?? 0), 0);
  const mates = attempts.filter((attempt) => attempt.mateFound !== undefined);
  return {
    ...(sum("maxPoints") > 0 && { points: sum("points"), maxPoints: sum("maxPoints") }),
    ...(mates.length > 0 && {
      matesFound: mates.filter((each) => each.mateFound).length,
      mates: mates.length,
    }),
  };
}

function describeMiss({ id, expected, move, mate, points, maxPoints, error }: Attempt): string {
  if (error) return `${id}: the engine ${error}`;
  const credit = maxPoints ? ` (${points} of ${maxPoints} points)` : "";
  return `${id}: expected ${expected}, got ${move ?? "no move"}${mate ? ` #${mate}` : ""}${credit}`;
}

const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
