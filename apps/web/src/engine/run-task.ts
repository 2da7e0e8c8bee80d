// The page's one engine, replaced whenever it fails or falls silent.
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

let engine: Engine | undefined;

/** Resolves when the task is done or the signal comes. Rejects if the network cannot be had, or one engine after another fails. */
export async function runTask(task: Task, signal: AbortSignal): Promise<void> {
  await downloadNetwork();
  for (let attempt = 1; !signal.aborted; attempt++) {
    try {
      // One core is left to the page.
      engine ??= createEngine({ threads: clamp(navigator.hardwareConcurrency - 1, [1, MAX_THREADS]) });
      return await runWatched(task, engine, signal, PATIENCE_MS * 2 ** (attempt - 1));
    } catch (error) {
      if (signal.aborted) return;
      void engine?.dispose();
      engine = undefined;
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
