// Games that a UCI engine plays and labels.
import { fail } from "@ferz/command/exit";
import { attachMemory, Random } from "@ferz/types";
import { describeFault, type EngineCommand, findOption, UciClient } from "@ferz/uci/client";
import { readCandidates } from "./candidates";
import { useOpenings } from "./core/playout";
import { EngineGame } from "./engine-game";
import { encodeGame } from "./game-file";
import type { GameMaker, GameWriter } from "./generate";
import { Labeller } from "./labeller";
import type { Openings } from "./openings";

export interface EngineOptions {
  readonly engine: EngineCommand;
  readonly depth: number;
  /** How many of the best moves each search labels. */
  readonly lines?: number;
  /** How many searches each engine has queued. */
  readonly batch?: number;
}

/** What the options come to for this engine. */
interface Plan {
  readonly engine: EngineCommand;
  readonly name: string;
  readonly setup: readonly string[];
  readonly chess960: boolean;
  readonly depth: number;
  readonly lines: number;
  readonly batch: number;
}

export const DEFAULT_LINES = 6;
export const STOCKFISH_BATCH = 48;
/** In megabytes. Shallow searches run faster when the table stays in the processor's cache. */
const HASH = 1;

export async function engineGames(options: EngineOptions, openings: Openings): Promise<GameMaker> {
  const plan = await planFor(options);
  return {
    labeller: `${plan.name}, depth ${plan.depth}, MultiPV ${plan.lines}`,
    async play(writer, seed, concurrency) {
      const memory = new ArrayBuffer(openings.bytes);
      openings.place(memory, 0);
      attachMemory(memory);
      useOpenings(0, openings.count);
      // The count of games keeps a resumed run from playing the same ones again.
      const seeds = new Random((BigInt(seed) << 32n) | BigInt(writer.games));
      await Promise.all(
        Array.from({ length: concurrency }, () => playGames(plan, new Random(seeds.next()), writer)),
      );
    },
  };
}

async function planFor({ engine, depth, ...wanted }: EngineOptions): Promise<Plan> {
  const started = await UciClient.start(engine);
  if (!started.ok) return fail(`the engine ${describeFault(started.error)}`);
  const { name, options } = started.value;
  await started.value.quit();

  const has = (option: string): boolean => findOption(options, option) !== undefined;
  const lines = wanted.lines ?? (has("MultiPV") ? DEFAULT_LINES : 1);
  if (lines > 1 && !has("MultiPV")) fail(`${name} has no MultiPV option, so it needs --lines 1`);
  const hash = findOption(options, "Hash");
  const megabytes = hash?.type === "spin" ? Math.max(HASH, hash.min) : HASH;
  const setup = Object.entries({ Hash: megabytes, MultiPV: lines, UCI_Chess960: true })
    .filter(([option]) => has(option))
    .map(([option, value]) => `setoption name ${option} value ${value}`);
  // UCI does not promise that a `go` waits for the search before it. In native Stockfish it does.
  const batch = wanted.batch ?? (/^Stockfish(?!.*WASM)/.test(name) ? STOCKFISH_BATCH : 1);
  return { engine, name, setup, chess960: has("UCI_Chess960"), depth, lines, batch };
}

async function playGames(plan: Plan, random: Random, writer: GameWriter): Promise<void> {
  const labeller = new Labeller(plan.name, plan.engine);
  const newGame = (): EngineGame => new EngineGame(random, plan.lines, plan.chess960);
  const waiting: EngineGame[] = [];
  const ask = (game: EngineGame): void => {
    waiting.push(game);
    labeller.send(`position fen ${game.fen()}`);
    labeller.send(`go depth ${plan.depth}`);
  };
  for (const line of ["uci", ...plan.setup, "ucinewgame", "isready"]) labeller.send(line);
  while (waiting.length < plan.batch) ask(newGame());

  try {
    for await (const searches of labeller.searches()) {
      for (const lines of searches) {
        if (writer.isFull) return;
        const game = waiting.shift() ?? fail(`${plan.name} answered a search twice`);
        const candidates = readCandidates(game.position, lines);
        if (!candidates.ok) return fail(`${plan.name} ${candidates.error} in ${game.fen()}`);
        const record = game.answer(candidates.value);
        if (record) void writer.append(encodeGame(record));
        ask(record ? newGame() : game);
      }
      if (searches.length < plan.batch >> 2) letOutputGather();
    }
  } finally {
    labeller.stop();
  }
}

const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

/** Blocks the thread. An idle event loop would wake for every line, and take the core from the engine. */
function letOutputGather(): void {
  Atomics.wait(NEVER_SIGNALLED, 0, 0, 3);
}
