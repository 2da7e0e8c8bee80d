import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { runTask, type Task, type TaskOptions } from "./run-task";

/**
 * Runs the task, if there is one, and aborts it as soon as any of `inputs` changes.
 * Returns a notice to show if the engine cannot be made to work.
 */
export function useTask(
  task: Task | undefined,
  inputs: readonly unknown[],
  options?: TaskOptions,
): JSX.Element | undefined {
  const [failure, setFailure] = useState<string>();
  const [retries, setRetries] = useState(0);
  useLayoutEffect(() => {
    const controller = new AbortController();
    setFailure(undefined);
    const { signal } = controller;
    if (task)
      runTask(task, signal, options).catch((error: Error) => signal.aborted || setFailure(error.message));
    return () => controller.abort();
  }, [...inputs, retries]);

  return failure === undefined ? undefined : (
    <div class="problem" role="alert">
      <span>The engine stopped: {failure}</span>
      <button type="button" class="button" onClick={() => setRetries(retries + 1)}>
        Try again
      </button>
    </div>
  );
}
