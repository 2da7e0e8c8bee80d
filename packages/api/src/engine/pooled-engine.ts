// The heavy half of the library's engines: importing it brings in the WebAssembly module and the network.
import {
  coreCount,
  type Engine,
  type Limits,
  limitedTo,
  MAX_ELO,
  MAX_HASH_MB,
  MAX_THREADS,
  onAbort,
  type Report,
  type SearchResult,
} from "@ferz/engine";
import { countLegalMoves } from "@ferz/movegen";
import { analysisOf } from "../analysis";
import { publicMove } from "../names";
import type {
  Analysis,
  AnalysisOptions,
  ChooseOptions,
  Difficulty,
  EngineOptions,
  GameState,
  Move,
} from "../types";
import { EnginePool } from "./pool";
import { analysisRequest, checkCount, moveRequest, ratingOf, stateFrom } from "./requests";
import { startWith } from "./start";

const FULL_STRENGTH_MS = 1000;
/** Long enough for most replies in a game. A new worker takes under a tenth of a second. */
const IDLE_MS = 10_000;
/** For how long a waiting call at full strength lets those of a rating, which take milliseconds, go first. */
const FULL_STRENGTH_SLACK_MS = 10_000;

/** One engine, which takes its calls in order and keeps what it learns. */
export function ownEngine(options: EngineOptions): PooledEngine {
  const { hashMb, threads, onWarning = console.warn } = options;
  checkCount("hashMb", hashMb, MAX_HASH_MB);
  checkCount("threads", threads, MAX_THREADS);
  return new PooledEngine(new EnginePool(() => startWith(options, onWarning)), onWarning, 0);
}

/** Up to an engine for each core. */
export function sharedEngines(): PooledEngine {
  const pool = new EnginePool(() => startWith({}, console.warn), coreCount(), IDLE_MS);
  return new PooledEngine(pool, console.warn, FULL_STRENGTH_SLACK_MS);
}

class PooledEngine {
  constructor(
    private readonly pool: EnginePool,
    private readonly onWarning: (message: string) => void,
    private readonly fullStrengthSlack: number,
  ) {}

  async *analyse(position: GameState | string, options: AnalysisOptions = {}): AsyncGenerator<Analysis> {
    const { pool, onWarning } = this;
    const state = stateFrom(position);
    const request = analysisRequest(state, options);
    const reading = new AbortController();
    const release = onAbort(options.signal, () => reading.abort());

    let latest: Report | undefined;
    let isOver = false;
    let wake = (): void => {};
    const onReport = (report: Report): void => {
      if (report.lines[0].bound === "exact") latest = report;
      wake();
    };
    const search = pool.use(
      async (engine, signal) => {
        latest = reportOf(await engine.search({ ...request, signal }, { onReport, onWarning }));
      },
      { signal: reading.signal },
    );
    const end = (): void => {
      isOver = true;
      wake();
    };
    search.then(end, end);

    try {
      let read: Report | undefined;
      while (!reading.signal.aborted && !pool.isDisposed) {
        if (latest && latest !== read) {
          read = latest;
          yield analysisOf(latest, state);
        } else if (isOver) return await search;
        else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
    } finally {
      release();
      reading.abort();
    }
  }

  async chooseMove(
    position: GameState | string,
    difficulty: Difficulty,
    options: ChooseOptions = {},
  ): Promise<Move> {
    const askedAt = performance.now();
    const state = stateFrom(position);
    const elo = ratingOf(difficulty);
    const request = moveRequest(state, options);
    if (countLegalMoves(request.game.position) === 0) throw new Error("The game is over: no move is legal.");
    const isFullStrength = elo > MAX_ELO;

    const think = (engine: Engine, signal: AbortSignal): Promise<SearchResult> => {
      const limits = limitsAfter(performance.now() - askedAt, request.limits, isFullStrength);
      const player = isFullStrength ? engine : limitedTo(elo, engine, options.seed);
      return player.search({ ...request, limits, signal }, { onWarning: this.onWarning });
    };
    const report = await this.pool.use(
      async (engine, signal) => {
        const result = await think(engine, signal);
        // A thread that died leaves a legal move, but not a considered one.
        return reportOf(result.fault ? await think(engine, signal) : result);
      },
      { signal: options.signal, slack: isFullStrength ? this.fullStrengthSlack : 0 },
    );
    return publicMove(report.lines[0].moves[0], state.chess960);
  }

  clear(): Promise<void> {
    return this.pool.use((engine) => engine.clear());
  }

  dispose(): Promise<void> {
    return this.pool.dispose();
  }
}

/** A wait for the engine is no thinking time, but the game's clock runs through it. */
function limitsAfter(waited: number, limits: Limits, isFullStrength: boolean): Limits {
  const { depth, nodes, moveTime, clock } = limits;
  const needsLimit = isFullStrength && (depth ?? nodes ?? moveTime) === undefined;
  return {
    ...limits,
    moveTime: needsLimit ? FULL_STRENGTH_MS : moveTime,
    clock: clock && { ...clock, remaining: clock.remaining - waited },
  };
}

function reportOf({ report, fault }: SearchResult): Report {
  if (fault) throw new Error(fault);
  return report;
}
