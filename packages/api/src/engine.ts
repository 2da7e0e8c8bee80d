import type { QueuedEngine } from "./queued-engine";
import type { ChooseOptions, Difficulty, Engine, EngineOptions, GameState, Move } from "./types";

/** Safari has no `Symbol.asyncDispose` yet, and compilers look for this in its place. */
const ASYNC_DISPOSE: typeof Symbol.asyncDispose = Symbol.asyncDispose ?? Symbol.for("Symbol.asyncDispose");

/** Loads and starts nothing until it is first asked to think. An idle engine does not keep Node alive. */
export function createEngine(options: EngineOptions = {}): Engine {
  const disposal = new AbortController();
  let loading: Promise<QueuedEngine> | undefined;

  function load(): Promise<QueuedEngine> {
    disposal.signal.throwIfAborted();
    loading ??= import("./queued-engine")
      .then(({ QueuedEngine }) => QueuedEngine.start(options, disposal.signal))
      .catch((error: unknown) => {
        // A download that failed may work the next time.
        loading = undefined;
        throw error;
      });
    return loading;
  }

  async function dispose(): Promise<void> {
    disposal.abort(new Error("The engine has been disposed of."));
    await (await loading?.catch(() => undefined))?.dispose();
  }

  return {
    async *analyse(state, limits = {}) {
      yield* (await load()).analyse(state, limits);
    },
    chooseMove: async (state, difficulty, options = {}) =>
      (await load()).chooseMove(state, difficulty, options),
    clear: async () => (await load()).clear(),
    dispose,
    [ASYNC_DISPOSE]: dispose,
  };
}

let shared: Engine | undefined;

/** Asks an engine that all callers share. Rejects where no move is legal. */
export function chooseMove(state: GameState, difficulty: Difficulty, options?: ChooseOptions): Promise<Move> {
  shared ??= createEngine();
  return shared.chooseMove(state, difficulty, options);
}
