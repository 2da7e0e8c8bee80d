// The other move generator: a UCI engine, or a script in perftree's convention.
import { START_FEN } from "@ferz/board";
import { fail, orFail } from "@ferz/command/exit";
import { err, ok, type Result } from "@ferz/types";
import {
  describeFault,
  type EngineCommand,
  findEngine,
  type PerftCounts,
  runOnce,
  UciClient,
} from "@ferz/uci/client";

/** A count of one half-move is instant, so silence means that there will be none. */
const FIRST_COUNT_MS = 10_000;

export interface Rival {
  readonly name: string;
  /** Counts after playing the moves from the FEN. The error reads on from its name. */
  perft(fen: string, moves: readonly string[], depth: number): Promise<Result<PerftCounts, string>>;
  quit(): Promise<void>;
}

/** A program that does not answer `uci` is tried as a script. */
export async function startRival(program: string, chess960: boolean): Promise<Rival> {
  const command = orFail(findEngine(program));
  const started = await UciClient.start(command, FIRST_COUNT_MS);
  if (started.ok) return uciRival(started.value, chess960);
  const fault = describeFault(started.error);
  if (started.error.kind === "cannot-start") fail(`${program} ${fault}`);

  const trial = await runScript(command, START_FEN, [], 1);
  if (!trial.ok)
    fail(`${program} is no UCI engine: it ${fault}. Nor is it a perftree script: it ${trial.error}`);
  return { name: program, perft: (...request) => runScript(command, ...request), quit: async () => {} };
}

const timeoutFor = (depth: number): number | undefined => (depth === 1 ? FIRST_COUNT_MS : undefined);

function uciRival(client: UciClient, chess960: boolean): Rival {
  const set = chess960 && client.setOption("UCI_Chess960", true);
  if (set && !set.ok) fail(`${client.name} ${set.error}`);
  return {
    name: client.name,
    async perft(fen, moves, depth) {
      const counts = await client.perft({ fen, moves }, depth, timeoutFor(depth));
      return counts.ok ? counts : err(describeFault(counts.error));
    },
    quit: () => client.quit(),
  };
}

/** Its arguments are the depth, the FEN and, if there are any, the moves as one word. */
async function runScript(
  command: EngineCommand,
  fen: string,
  moves: readonly string[],
  depth: number,
): Promise<Result<PerftCounts, string>> {
  const request = [String(depth), fen, ...(moves.length > 0 ? [moves.join(" ")] : [])];
  const { stdout, stderr, timedOut, failure } = await runOnce(command, request, timeoutFor(depth));
  const given = `when given ${request.map((word) => JSON.stringify(word)).join(" ")}`;
  if (timedOut) return err(`did not finish ${given}`);
  const lastWords = stderr.trim().split("\n").at(-1)?.slice(0, 200);
  if (failure) return err(`failed (${failure}) ${given}${lastWords ? `: ${lastWords}` : ""}`);
  const counts = parseCounts(stdout);
  return counts ? ok(counts) : err(`printed no line with just the total, ${given}`);
}

/** A line `MOVE COUNT` for each move, then a blank line and the total. Other lines are skipped. */
function parseCounts(output: string): PerftCounts | undefined {
  const moves = new Map<string, bigint>();
  for (const [, move, count] of output.matchAll(/^[ \t]*([a-h][1-8][a-h][1-8]\w?):?[ \t]+(\d+)[ \t]*$/gim))
    moves.set(move.toLowerCase(), BigInt(count));
  const total = output.match(/^[ \t]*\d+[ \t]*$/gm)?.at(-1);
  return total === undefined ? undefined : { nodes: BigInt(total), moves };
}
