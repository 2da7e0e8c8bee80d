import type { Result } from "@ferz/types";

/** Ends the command with one line, which should tell the user what to mend, and exit code 1. */
export function fail(message: string): never {
  throw new Error(message);
}

export function orFail<T>(result: Result<T, string>): T {
  return result.ok ? result.value : fail(result.error);
}

/** Any error ends the process with one line, or with its stack under FERZ_DEBUG. A closed pipe is no error. */
export function exitOnError(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // Windows may call it EOF.
    if (error.code === "EPIPE" || error.code === "EOF") process.exit(0);
    throw error;
  });
  process.on("uncaughtException", (error) => {
    console.error(process.env.FERZ_DEBUG ? error : `error: ${error.message}`);
    process.exit(1);
  });
}
