// What the ways to run perft share.
import { type Position, START_FEN } from "@ferz/board";
import { orFail } from "@ferz/command/exit";
import type { MoveCount, PerftTask } from "@ferz/engine";
import type { Game } from "@ferz/movegen";
import { replay } from "@ferz/uci";
import { type EngineFlags, withEngine } from "../start-engine";

export interface PerftFlags extends EngineFlags {
  readonly fen?: string;
  readonly moves?: readonly string[];
  readonly divide?: boolean;
  readonly chess960?: boolean;
  readonly bulk: boolean;
  readonly suite?: string;
  readonly encoding?: string;
  readonly maxNodes?: number;
  readonly against?: string;
  readonly json?: boolean;
}

export type Divide = (position: Position, depth: number) => Promise<MoveCount[]>;

export interface Counter {
  readonly divide: Divide;
  readonly perft: (tasks: readonly PerftTask[]) => Promise<bigint[]>;
}

export function withCounter<T>(flags: PerftFlags, use: (counter: Counter) => Promise<T>): Promise<T> {
  const options = { bulk: flags.bulk, hashed: Boolean(flags.hash) };
  return withEngine(flags, (engine) =>
    use({
      divide: (position, depth) => engine.divide(position, depth, options),
      perft: (tasks) => engine.perft(tasks, options),
    }),
  );
}

export function gameOf({ fen = "startpos", moves = [], chess960 = false }: PerftFlags): Game {
  const words = moves.join(" ").match(/[^\s,]+/g) ?? [];
  return orFail(replay(fen === "startpos" ? START_FEN : fen, words, chess960));
}

/** Counts are written as JSON numbers with every digit, which `JSON.stringify` will not do for a bigint. */
export function printJson(value: object): void {
  const marked = JSON.stringify(value, (_, field) =>
    typeof field === "bigint" ? { digits: `${field}` } : field,
  );
  console.log(marked.replace(/\{"digits":"(\d+)"\}/g, "$1"));
}
