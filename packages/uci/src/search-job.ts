import { type Engine, limitedTo, type RunningSearch } from "@ferz/engine";
import type { Game } from "@ferz/movegen";
import { type Go, isBounded } from "./go";
import type { Job, Send } from "./job";
import { formatBestMove, formatError, formatReport, formatRootMove } from "./messages";
import type { Settings } from "./options";

/** How long an abandoned `go mate` may look for a mate that perhaps is not there. */
const MATE_GRACE_MS = 10_000;

/** One `go`, up to its one `bestmove`. */
export class SearchJob implements Job {
  private search: RunningSearch | undefined;
  private stopped = false;
  private abandoned = false;
  private pondering: boolean;
  private wake = (): void => {};

  constructor(
    private readonly engine: Engine,
    private readonly send: Send,
    private readonly game: Game,
    private readonly go: Go,
    private readonly settings: Settings,
  ) {
    this.pondering = go.ponder;
  }

  async run(): Promise<void> {
    const { game, go, settings, send } = this;
    const { probeLimit, probeDepth, fiftyMoveRule } = settings;
    const player = settings.limitStrength ? limitedTo(settings.elo, this.engine) : this.engine;
    this.search = player.search(
      {
        game,
        limits: { ...go.limits, moveOverhead: settings.moveOverhead },
        lines: settings.lines,
        searchMoves: go.searchMoves,
        ponder: this.pondering,
        syzygy: { probeLimit, probeDepth, fiftyMoveRule },
      },
      {
        onReport: (report) => send(...formatReport(report, game.position, settings)),
        onRootMove: (move, number, depth) => send(formatRootMove(move, number, depth, settings.chess960)),
        onWarning: (message) => send(formatError(message)),
      },
    );
    if (this.stopped) this.stop();
    else if (this.abandoned) this.abandon();

    const { report, fault } = await this.search.result;
    if (fault) send(formatError(fault));
    while (this.isHeld()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    send(formatBestMove(report, settings.chess960));
  }

  stop(): void {
    this.stopped = true;
    this.search?.stop();
    this.wake();
  }

  ponderHit(): void {
    if (!this.pondering) return;
    this.pondering = false;
    this.search?.ponderHit();
    this.wake();
  }

  abandon(): void {
    this.abandoned = true;
    const { limits } = this.go;
    if (!this.isHeld() && isBounded(limits)) return;
    if (this.isHeld() || limits.mate === undefined) this.stop();
    else if (this.search) setTimeout(() => this.stop(), MATE_GRACE_MS).unref();
  }

  /** Analysis and pondering keep their move until told, even with a mate found. */
  private isHeld(): boolean {
    return !this.stopped && (this.go.infinite || this.pondering);
  }
}
