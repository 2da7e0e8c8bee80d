// The other move generator: a UCI engine, or a script in perftree's convention.
import { formatFen, START_FEN } from "@ferz/board";
import { fail, orFail } from "@ferz/command/exit";
import { type Game, gameHistory } from "@ferz/movegen";
import { formatUciMove } from "@ferz/notation";
import { err, ok, type Result } from "@ferz/types";
import {
  describeFault,
  type EngineCommand,
  type EngineFault,
  findEngine,
  type PerftCounts,
  runOnce,
  UciClient,
} from "@ferz/uci/client";

/** A count of one half-move is instant, so silence means that there will be none. */
const FIRST_COUNT_MS = 10_000;

/** A position as a rival is sent it. It plays the moves itself, since its fault may lie in how it makes one. */
export interface Line {
  readonly fen: string;
  readonly moves: readonly string[];
  readonly chess960: boolean;
}

export function lineOf(game: Game, chess960: boolean): Line {
  const [start, ...later] = gameHistory(game);
  const fen = formatFen(start.position, chess960 ? "shredder" : "x-fen");
  return { fen, moves: later.map(({ lastMove }) => formatUciMove(lastMove, chess960)), chess960 };
}

export interface Rival {
  readonly name: string;
  /** The error is a sentence about the rival, which then counts no more. */
  perft(line: Line, depth: number): Promise<Result<PerftCounts, string>>;
}

/** A program that does not answer `uci` is tried as a script. `chess960` says whether any line will need it. */
export async function withRival<T>(
  program: string,
  chess960: boolean,
  use: (rival: Rival) => Promise<T>,
): Promise<T> {
  const command = orFail(findEngine(program));
  const started = await UciClient.start(command, FIRST_COUNT_MS);
  if (!started.ok) return use(await scriptRival(program, command, started.error));
  try {
    return await use(uciRival(started.value, chess960));
  } finally {
    await started.value.quit();
  }
}

const timeoutFor = (depth: number): number | undefined => (depth === 1 ? FIRST_COUNT_MS : undefined);

function uciRival(client: UciClient, needsChess960: boolean): Rival {
  let playsChess960 = false;
  const setRules = (chess960: boolean): void => {
    if (chess960 === playsChess960) return;
    playsChess960 = chess960;
    const set = client.setOption("UCI_Chess960", chess960);
    if (!set.ok) fail(`${client.name} ${set.error}`);
  };
  // An engine without the option is refused before any counting.
  setRules(needsChess960);
  return {
    name: client.name,
    async perft(line, depth) {
      setRules(line.chess960);
      const counts = await client.perft(line, depth, timeoutFor(depth));
      return counts.ok ? counts : err(`${client.name} ${describeFault(counts.error)}`);
    },
  };
}

async function scriptRival(name: string, command: EngineCommand, asEngine: EngineFault): Promise<Rival> {
  const fault = describeFault(asEngine);
  if (asEngine.kind === "cannot-start") fail(`${name} ${fault}`);
  const trial = await runScript(command, { fen: START_FEN, moves: [], chess960: false }, 1);
  if (!trial.ok)
    fail(`${name} is no UCI engine: it ${fault}. Nor is it a perftree script: it ${trial.error}`);
  return {
    name,
    async perft(line, depth) {
      const counts = await runScript(command, line, depth);
      return counts.ok ? counts : err(`${name} ${counts.error}`);
    },
  };
}

/** Its arguments are the depth, the FEN and, if there are any, the moves as one word. */
async function runScript(
  command: EngineCommand,
  { fen, moves }: Line,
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
