import { mkdirSync, openSync, writeSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { TrafficListener } from "@ferz/uci/client";
import { describeFileError, writing } from "./file-error";

/** Every line to and from the engines. Each is written at once, so that the log is whole after any crash. */
export class TrafficLog {
  private hasFailed = false;

  private constructor(
    private readonly path: string,
    private readonly descriptor: number,
  ) {}

  /** Adds to what the file holds. */
  static async open(path: string): Promise<TrafficLog> {
    return writing(path, async () => {
      // It may lie in the match's own directory, which is made later.
      mkdirSync(dirname(resolve(path)), { recursive: true });
      return new TrafficLog(path, openSync(path, "a"));
    });
  }

  /** `game` is the game's index. Without one, the engine is being checked before the first game. */
  listener(engine: string, game?: number): TrafficListener {
    const source = `${game === undefined ? "setup" : `game ${game + 1}`} [${engine}]`;
    return (direction, line) => {
      try {
        if (!this.hasFailed)
          writeSync(this.descriptor, `${new Date().toISOString()} ${source} ${direction} ${line}\n`);
      } catch (error) {
        // The engines are still heard while the error ends the process.
        this.hasFailed = true;
        throw new Error(describeFileError("write", this.path, error), { cause: error });
      }
    };
  }
}
