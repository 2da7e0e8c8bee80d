import { checkOptions } from "../options";
import type { ChooseOptions, Difficulty, Engine, EngineOptions, GameState, Move } from "../types";
import type * as Heavy from "./pooled-engine";

type Loaded = Omit<Engine, typeof Symbol.asyncDispose>;

/** Safari has no `Symbol.asyncDispose` yet, and compilers look for this in its place. */
const ASYNC_DISPOSE: typeof Symbol.asyncDispose = Symbol.asyncDispose ?? Symbol.for("Symbol.asyncDispose");

/** Loads and starts nothing until it is first asked to think. An idle engine does not keep Node alive. */
export function createEngine(options: EngineOptions = {}): Engine {
  checkOptions("createEngine", options, ["hashMb", "threads", "syzygyPath", "onWarning"]);
  return lazily(({ ownEngine }) => ownEngine(options));
}

let shared: Engine | undefined;

/** Calls run side by side, on engines that all callers share. Rejects where no move is legal. */
export function chooseMove(
  position: GameState | string,
  difficulty: Difficulty,
  options?: ChooseOptions,
): Promise<Move> {
  shared ??= lazily(({ sharedEngines }) => sharedEngines());
  return shared.chooseMove(position, difficulty, options);
}

function lazily(create: (heavy: typeof Heavy) => Loaded): Engine {
  let loading: Promise<Loaded> | undefined;
  let isDisposed = false;

  function load(): Promise<Loaded> {
    if (isDisposed) throw new Error("The engine has been disposed of.");
    loading ??= import("./pooled-engine").then(create).catch((error: unknown) => {
      // A download that failed may work the next time.
      loading = undefined;
      throw error;
    });
    return loading;
  }

  async function dispose(): Promise<void> {
    isDisposed = true;
    await (await loading?.catch(() => undefined))?.dispose();
  }

  return {
    async *analyse(position, options) {
      yield* (await load()).analyse(position, options);
    },
    chooseMove: async (position, difficulty, options) =>
      (await load()).chooseMove(position, difficulty, options),
    clear: async () => (await load()).clear(),
    dispose,
    [ASYNC_DISPOSE]: dispose,
  };
}
