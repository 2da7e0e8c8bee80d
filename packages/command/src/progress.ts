import { Presets, SingleBar } from "cli-progress";

export interface Progress {
  /** `status` stands after the bar. */
  update(done: number, status?: string): void;
  stop(): void;
}

/** On stderr, so that stdout stays clean for results. Off a terminal it prints a line every ten seconds. */
export function startProgress(total: number, unit: string): Progress {
  const bar = new SingleBar(
    {
      format: `{bar} {value}/{total} ${unit}  {status}`,
      barsize: 24,
      stream: process.stderr,
      clearOnComplete: true,
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: 10_000,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0, { status: "" });
  const stop = (): void => {
    bar.stop();
    process.off("exit", stop);
  };
  // Ahead of any last words, which would otherwise land on the bar's line.
  process.prependListener("exit", stop);
  return {
    update: (done, status = "") => bar.update(done, { status }),
    stop,
  };
}
