// The page's one engine, replaced whenever it fails, falls silent or has the wrong number of threads.
import { createEngine, type Engine } from "@ferz/api";
import { clamp } from "@ferz/ui";
import { downloadNetwork } from "./network";

const MAX_THREADS = 4;
const ATTEMPTS = 3;
/** A worker that is killed tells no one, so a task this late is given up. Doubles with each attempt. */
const PATIENCE_MS = 5000;

/** Starts the wait afresh, and allows that many milliseconds more. */
type Extend = (milliseconds?: number) => void;

export type Task = (engine: Engine, signal: AbortSignal, extend: Extend) => Promise<void>;

/** What a slow phone may need for one of a review's searches, which are limited in nodes. */
const SEARCH_MS = 15_000;

/** For a task whose searches the library starts: each of them starts the wait afresh. */
export const extending = (engine: Engine, extend: Extend): Pick<Engine, "analyse" | "clear"> => ({
  clear: () => engine.clear(),
  analyse(state, options) {
    extend(SEARCH_MS);
    return engine.analyse(state, options);
  },
});

export interface TaskOptions {
  /** By default all cores but one, which is left to the page. */
  readonly threads?: number;
}

const ALL_THREADS = crossOriginIsolated ? clamp(navigator.hardwareConcurrency - 1, [1, MAX_THREADS]) : 1;

let current: { readonly engine: Engine; readonly threads: number } | undefined;

function endEngine(): void {
  void current?.engine.dispose();
  current = undefined;
}

/** Resolves when the task is done or the signal comes. Rejects if the network cannot be had, or one engine after another fails. */
export async function runTask(
  task: Task,
  signal: AbortSignal,
  { threads = ALL_THREADS }: TaskOptions = {},
): Promise<void> {
  await downloadNetwork();
  for (let attempt = 1; !signal.aborted; attempt++) {
    try {
      if (current?.threads !== threads) endEngine();
      current ??= { engine: createEngine({ threads }), threads };
      return await runWatched(task, current.engine, signal, PATIENCE_MS * 2 ** (attempt - 1));
    } catch (error) {
      if (signal.aborted) return;
      endEngine();
      if (attempt === ATTEMPTS) throw error;
    }
  }
}

function runWatched(task: Task, engine: Engine, cancel: AbortSignal, patience: number): Promise<void> {
  const attempt = new AbortController();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  return new Promise<void>((resolve, reject) => {
    const extend: Extend = (milliseconds = 0) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => reject(new Error("it does not answer")), patience + milliseconds);
    };
    extend();
    function onCancel(): void {
      attempt.abort();
      resolve();
    }
    cancel.addEventListener("abort", onCancel, { signal: attempt.signal });
    task(engine, attempt.signal, extend).then(resolve, reject);
  }).finally(() => {
    clearTimeout(watchdog);
    attempt.abort();
  });
}
