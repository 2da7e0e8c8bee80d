import type { Result } from "@ferz/types";
import { GO_FIELDS, type GoField } from "../go-fields";
import type { EngineFault } from "./fault";
import { type Info, parseInfo } from "./info";
import { type EngineProcess, LONGEST_TIMER_MS } from "./process";

/** The arguments of `go`, under their own names. With none, the search is infinite: send `stop`. */
export type GoLimits = { readonly [field in GoField]?: number } & {
  readonly searchmoves?: readonly string[];
};

export interface GoOptions {
  /** Milliseconds until the engine is given up on and killed. */
  readonly timeout?: number;
  /** Milliseconds until it is sent `stop`. */
  readonly stopAfter?: number;
  readonly onInfo?: (info: Info, line: string) => void;
}

export interface Answer {
  /** As the engine wrote it: not checked, and possibly `(none)` or empty. */
  readonly bestMove: string;
  /** The reply that it expects, not checked either. */
  readonly ponderMove?: string;
  /** The last line with a score for the best variation. Empty if there was none. */
  readonly info: Info;
  /** From `go` or `ponderhit` to `bestmove`, by our clock. */
  readonly milliseconds: number;
  /** The `position` and `go` lines that it answers. */
  readonly commands: readonly string[];
  /** The search began as pondering, so `info` counts work from before `milliseconds`. */
  readonly isPonderHit: boolean;
}

/** Of the lines sent while pondering, so many are kept for `onInfo`. */
const KEPT_LINES = 1000;

/** One `go`, until its `bestmove`. */
export class Search {
  isOver = false;
  private readonly answer: Promise<Result<Answer, EngineFault>>;
  private startedAt = performance.now();
  private onInfo: GoOptions["onInfo"];
  private readonly pondered: [Info, string][] = [];

  constructor(
    private readonly engine: EngineProcess,
    /** The `position` line. */
    readonly position: string,
    limits: GoLimits,
    private isPondering = false,
  ) {
    const given = GO_FIELDS.flatMap((field) => {
      const value = limits[field];
      return value === undefined ? [] : `${field} ${Math.round(value)}`;
    });
    // Last, since engines take the rest of the line for moves.
    const among = limits.searchmoves ? ` searchmoves ${limits.searchmoves.join(" ")}` : "";
    const commands = [position, `go ${isPondering ? "ponder " : ""}${given.join(" ") || "infinite"}${among}`];
    engine.send(...commands);

    let best: Info = {};
    this.answer = engine.until("bestmove", Infinity, (line) => {
      const info = parseInfo(line);
      if (info) {
        if (info.score && (info.multipv ?? 1) === 1) best = info;
        if (!this.isPondering) this.onInfo?.(info, line);
        else if (this.pondered.push([info, line]) > KEPT_LINES) this.pondered.shift();
        return undefined;
      }
      const [command, bestMove = "", keyword, reply] = line.split(/\s+/);
      if (command !== "bestmove") return undefined;
      this.isOver = true;
      const milliseconds = performance.now() - this.startedAt;
      const ponderMove = keyword === "ponder" ? reply : undefined;
      return { bestMove, ponderMove, info: best, milliseconds, commands, isPonderHit: isPondering };
    });
  }

  /** The time counts from now. A search that was pondering becomes a real one. */
  async finish({
    timeout = Infinity,
    stopAfter = Infinity,
    onInfo,
  }: GoOptions): Promise<Result<Answer, EngineFault>> {
    this.onInfo = onInfo;
    if (this.isPondering) {
      for (const [info, line] of this.pondered) onInfo?.(info, line);
      this.isPondering = false;
      this.startedAt = performance.now();
      this.engine.send("ponderhit");
    }
    this.engine.limitWait(timeout);
    const timer =
      stopAfter > LONGEST_TIMER_MS ? undefined : setTimeout(() => this.engine.send("stop"), stopAfter);
    const answer = await this.answer;
    clearTimeout(timer);
    return answer;
  }

  /** Waits for the `bestmove` that is still owed. */
  async abandon(timeout: number): Promise<void> {
    if (this.isOver) return;
    this.engine.send("stop");
    this.engine.limitWait(timeout);
    await this.answer;
  }
}
