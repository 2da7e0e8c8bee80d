import { err, ok, type Result } from "@ferz/types";
import type { EngineFault } from "./fault";
import { type OptionValue, parseOption, setOptionLine, type UciOption } from "./options";
import { EngineProcess } from "./process";
import { type Answer, type GoLimits, type GoOptions, Search } from "./search";
import type { EngineCommand } from "./spawn";
import type { TrafficListener, Transcript } from "./transcript";

/** Without `fen`, the start position. Moves are UCI text. */
export interface UciPosition {
  readonly fen?: string;
  readonly moves?: readonly string[];
}

export interface PerftCounts {
  readonly nodes: bigint;
  /** By UCI move text. */
  readonly moves: ReadonlyMap<string, bigint>;
}

const DEFAULT_TIMEOUT_MS = 60_000;

/** Speaks UCI to another engine's process. Failures come back as data, and end the process. */
export class UciClient {
  private pondering: Search | undefined;

  private constructor(
    private readonly engine: EngineProcess,
    /** From `id name`, or else the command. */
    readonly name: string,
    readonly options: readonly UciOption[],
  ) {}

  /** Starts the process and waits for `uciok`. End it with `quit`, or kill it at any time through `signal`. */
  static async start(
    command: EngineCommand,
    timeout: number = DEFAULT_TIMEOUT_MS,
    signal?: AbortSignal,
    listener?: TrafficListener,
  ): Promise<Result<UciClient, EngineFault>> {
    let engine: EngineProcess;
    try {
      engine = new EngineProcess(command, signal);
    } catch (error) {
      return err({ kind: "cannot-start", command: command.command, reason: (error as Error).message });
    }
    engine.transcript.listener = listener;
    let name = command.command;
    const options: UciOption[] = [];
    engine.send("uci");
    return engine.until("uciok", timeout, (line) => {
      name = /^id\s+name\s+(.+)/.exec(line)?.[1] ?? name;
      const option = parseOption(line);
      if (option) options.push(option);
      return line === "uciok" ? new UciClient(engine, name, options) : undefined;
    });
  }

  get alive(): boolean {
    return this.engine.alive;
  }

  get pid(): number | undefined {
    return this.engine.pid;
  }

  get transcript(): Transcript {
    return this.engine.transcript;
  }

  /** For commands with no answer of their own, such as `stop`. */
  send(line: string): void {
    this.engine.send(line);
  }

  /** Refuses what the engine did not advertise. The error reads on from the engine's name. */
  setOption(name: string, value: OptionValue = ""): Result<void, string> {
    const line = setOptionLine(this.options, name, value);
    return line.ok ? ok(this.engine.send(line.value)) : line;
  }

  ready(timeout: number = DEFAULT_TIMEOUT_MS): Promise<Result<true, EngineFault>> {
    this.engine.send("isready");
    return this.engine.until("readyok", timeout, (line) => line === "readyok" || undefined);
  }

  newGame(timeout?: number): Promise<Result<true, EngineFault>> {
    this.engine.send("ucinewgame");
    return this.ready(timeout);
  }

  /** If the engine is pondering, that is a hit or a miss. The time to stop after a miss is not counted. */
  async go(
    position: UciPosition,
    limits: GoLimits,
    options: GoOptions = {},
  ): Promise<Result<Answer, EngineFault>> {
    const line = positionLine(position);
    const { pondering } = this;
    if (pondering?.position === line && !pondering.isOver) {
      this.pondering = undefined;
      return pondering.finish(options);
    }
    if (pondering) await this.stopPondering(options.timeout);
    return new Search(this.engine, line, limits).finish(options);
  }

  /** Has it think on the position after the reply that it expects, until `go` or `stopPondering`. */
  ponder(position: UciPosition, limits: GoLimits): void {
    this.pondering = new Search(this.engine, positionLine(position), limits, true);
  }

  /** A fault shows in the next call. */
  async stopPondering(timeout: number = DEFAULT_TIMEOUT_MS): Promise<void> {
    await this.pondering?.abandon(timeout);
    this.pondering = undefined;
  }

  /** Needs `go perft`, answered in Stockfish's format. */
  perft(
    position: UciPosition,
    depth: number,
    timeout: number = Infinity,
  ): Promise<Result<PerftCounts, EngineFault>> {
    this.engine.send(positionLine(position), `go perft ${depth}`);
    const moves = new Map<string, bigint>();
    return this.engine.until("perft total", timeout, (line) => {
      // An engine that does not know the word starts an endless search.
      if (/^(bestmove|info\b.*\bscore)\b/.test(line))
        this.engine.fail({ kind: "unsupported", command: "go perft" });
      const [, label, count] =
        /^([a-h][1-8][a-h][1-8][nbrq]?|Nodes searched)\s*:?\s+(\d+)$/i.exec(line) ?? [];
      if (label?.length > 5) return { nodes: BigInt(count), moves };
      if (label) moves.set(label.toLowerCase(), BigInt(count));
      return undefined;
    });
  }

  /** Resolves once the process is gone, killed if need be. Safe after a fault. */
  quit(): Promise<void> {
    return this.engine.end("quit");
  }

  /** Ends the process at once, and any call that waits on it. */
  kill(): void {
    this.engine.kill();
  }
}

function positionLine({ fen, moves = [] }: UciPosition): string {
  return `position ${fen ? `fen ${fen}` : "startpos"}${moves.length > 0 ? ` moves ${moves.join(" ")}` : ""}`;
}
