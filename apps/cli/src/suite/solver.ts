import { formatFen, needsChess960, type Position } from "@ferz/board";
import { gameFrom } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import { err, movesToMate, ok, type Result } from "@ferz/types";
import { describeFault } from "@ferz/uci/client";
import { startClient, timeoutFor } from "../start-client";
import { withEngine } from "../start-engine";
import type { Answer } from "./problem";

export interface SuiteFlags {
  readonly engine?: string;
  readonly movetime?: number;
  readonly depth?: number;
  readonly nodes?: number;
  readonly threads?: number;
  readonly hash?: number;
  readonly encoding?: string;
  readonly chess960?: boolean;
  readonly json?: boolean;
}

/** Forgets everything between positions, so that their order does not matter. */
export interface Solver {
  readonly name: string;
  /** An error says how the engine failed. The next position gets a fresh one. */
  solve(position: Position): Promise<Result<Answer, string>>;
}

const DEFAULT_MOVE_TIME = 1000;

const moveTimeOf = ({ movetime, depth, nodes }: SuiteFlags): number | undefined =>
  movetime ?? (depth || nodes ? undefined : DEFAULT_MOVE_TIME);

export function withSolver(flags: SuiteFlags, use: (solver: Solver) => Promise<void>): Promise<void> {
  return flags.engine === undefined ? withFerz(flags, use) : withUciEngine(flags.engine, flags, use);
}

function withFerz(flags: SuiteFlags, use: (solver: Solver) => Promise<void>): Promise<void> {
  const limits = { depth: flags.depth, nodes: flags.nodes, moveTime: moveTimeOf(flags) };
  return withEngine(flags, (engine) =>
    use({
      name: "Ferz",
      async solve(position) {
        await engine.clear();
        const { report, fault } = await engine.search({ game: gameFrom(position), limits });
        if (fault) return err(fault);
        const [{ score, bound, moves }] = report.lines;
        return ok({ move: moves.at(0), mate: bound === "exact" ? movesToMate(score) : undefined });
      },
    }),
  );
}

async function withUciEngine(
  program: string,
  flags: SuiteFlags,
  use: (solver: Solver) => Promise<void>,
): Promise<void> {
  const limits = { depth: flags.depth, nodes: flags.nodes, movetime: moveTimeOf(flags) };
  const timeout = timeoutFor(limits.movetime);
  let client = await startClient(program, flags);
  try {
    await use({
      name: client.name,
      async solve(position) {
        if (!client.alive) client = await startClient(program, flags);
        const chess960 = flags.chess960 || needsChess960(position);
        const variant = client.setOption("UCI_Chess960", chess960);
        if (chess960 && !variant.ok) return err("does not play Chess960");
        await client.newGame();
        const answer = await client.go({ fen: formatFen(position) }, limits, { timeout });
        if (!answer.ok) return err(describeFault(answer.error));

        const { bestMove, info } = answer.value;
        const move = parseUciMove(position, bestMove);
        if (move === undefined) return err(`gave the illegal move ${JSON.stringify(bestMove)}`);
        return ok({
          move,
          mate: info.score && "mate" in info.score && !info.bound ? info.score.mate : undefined,
        });
      },
    });
  } finally {
    await client.quit();
  }
}
