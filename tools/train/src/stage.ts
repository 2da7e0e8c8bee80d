import { setImmediate } from "node:timers/promises";
import { startProgress } from "@ferz/command/progress";

export interface Stage extends Disposable {
  /** The bar draws from a timer, so a loop that waits for nothing else should wait for this. */
  update(done: number, status?: string): Promise<void>;
}

/** A progress bar with the rate and the time left, for work of which `before` was done earlier. */
export function startStage(before: number, total: number, unit: string): Stage {
  const progress = startProgress(total, unit);
  const started = performance.now();
  progress.update(before);
  return {
    update(done, status = "") {
      const rate = ((done - before) * 1000) / (performance.now() - started);
      const minutes = Math.ceil(Math.max(0, total - done) / rate / 60);
      const left = `${Math.floor(minutes / 60)} h ${minutes % 60} min left`;
      progress.update(Math.min(done, total), rate > 0 ? `${Math.round(rate)}/s, ${left}  ${status}` : status);
      return setImmediate();
    },
    [Symbol.dispose]: progress.stop,
  };
}
