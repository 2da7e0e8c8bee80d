/** Writes lines to the GUI, all in one piece. */
export type Send = (...lines: readonly string[]) => void;

/** Long work for the engine. It can be told things from the moment it is asked for, even before it runs. */
export interface Job {
  /** Resolves once the job's last line is sent. */
  run(): Promise<void>;
  stop(): void;
  ponderHit?(): void;
  /** No `stop` will come for this job: the input has ended, or has gone on to another `go`. */
  abandon?(): void;
  /** What `quit` does to this job, if not `stop`. */
  quit?(): void;
}
