// What a line of a test suite asks for, and whether an answer gives it.
import type { Position, Rules } from "@ferz/board";
import {
  describeSanError,
  type EpdError,
  type EpdRecord,
  epdPosition,
  formatSan,
  parseSan,
} from "@ferz/notation";
import { err, type Move, ok, type Result } from "@ferz/types";

export interface Problem {
  readonly id: string;
  readonly line: number;
  readonly position: Position;
  /** From `bm`: any one of them will do. */
  readonly best: readonly Move[];
  /** From `am`. */
  readonly avoid: readonly Move[];
  /** In moves, from `dm N` or `bm #N`. Negative where the mover is the one to be mated. */
  readonly mate: number | undefined;
  /** The Strategic Test Suite gives lesser moves some credit. */
  readonly points: ReadonlyMap<Move, number>;
}

export interface Answer {
  /** Undefined if the engine gave no legal move. */
  readonly move: Move | undefined;
  readonly mate: number | undefined;
}

export function parseProblem(record: EpdRecord, rules: Rules): Result<Problem, EpdError> {
  const { line, operations } = record;
  const position = epdPosition(record, rules);
  if (!position.ok) return position;
  const words = (opcode: string): string[] => wordsOf(operations.get(opcode) ?? []);

  const mateText = words("bm").find((word) => word.startsWith("#")) ?? words("dm").at(0);
  if (mateText !== undefined && !/^#?[-+]?[1-9]\d*$/.test(mateText)) {
    return err({ line, message: `"${mateText}" is not a number of moves to mate` });
  }
  const mate = mateText === undefined ? undefined : Number(mateText.replace("#", ""));
  const credits = creditsOf(words);
  const lists = [words("bm").filter((word) => word !== mateText), words("am"), credits.map(([text]) => text)];
  const moves: Move[][] = [[], [], []];
  for (const [index, texts] of lists.entries()) {
    for (const text of texts) {
      const move = parseSan(position.value, text);
      if (!move.ok) return err({ line, message: describeSanError(move.error) });
      moves[index].push(move.value);
    }
  }

  const [best, avoid, credited] = moves;
  if (best.length + avoid.length === 0 && mate === undefined) {
    return err({ line, message: "there is nothing to solve: expected bm, am or dm" });
  }
  const points = new Map(credited.map((move, index) => [move, credits[index][1]]));
  const id = operations.get("id")?.join(" ") || `line ${line}`;
  return ok({ id, line, position: position.value, best, avoid, mate, points });
}

/** Suites join moves with commas, slashes or "or", number them, and set signs apart, as in `1. f8 = Q + or Ra7`. */
const wordsOf = (operands: readonly string[]): string[] =>
  operands
    .join(" ")
    .replace(/ ?= ?/g, "=")
    .split(/[\s,]+|\/(?=\w\w)/)
    .map((word) => word.replace(/^\d+\.+/, ""))
    .filter((word) => /\w/.test(word) && !/^(?:or|and|e\.p\.)$/i.test(word));

/** From `c8 "10 2"; c9 "f4f5 d4e5"`, or else from `c0 "f5=10, Be5+=2"`. Other comments are only comments. */
function creditsOf(words: (opcode: string) => string[]): [string, number][] {
  const [points, moves] = [words("c8"), words("c9")];
  if (points.length > 0 && points.length === moves.length && points.every((word) => /^\d+$/.test(word))) {
    return moves.map((move, index) => [move, Number(points[index])]);
  }
  const pairs = words("c0").map((word) => /^(\S*[1-8O]\S*)=(\d+)$/.exec(word));
  return pairs.every((pair) => pair !== null) ? pairs.map(([, move, value]) => [move, Number(value)]) : [];
}

/** A mate counts if it is for the right side, and no longer than the suite's. */
export function isSolved({ best, avoid, mate }: Problem, answer: Answer): boolean {
  if (answer.move === undefined || avoid.includes(answer.move)) return false;
  if (best.length > 0 && !best.includes(answer.move)) return false;
  return mate === undefined || (findsMate(mate, answer) && Math.abs(answer.mate ?? 0) <= Math.abs(mate));
}

export const findsMate = (mate: number, answer: Answer): boolean =>
  Math.sign(answer.mate ?? 0) === Math.sign(mate);

export function describeGoal({ position, best, avoid, mate }: Problem): string {
  const names = (moves: readonly Move[]): string[] => moves.map((move) => formatSan(position, move));
  const goals = [
    names(best).join(" or "),
    ...names(avoid).map((san) => `not ${san}`),
    mate ? `#${mate}` : "",
  ];
  return goals.filter(Boolean).join(", ");
}
