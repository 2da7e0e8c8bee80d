import {
  analysingBeside,
  type Engine,
  limitedTo,
  type RunningSearch,
  type SearchRequest,
} from "@ferz/engine";
import type { Game } from "@ferz/movegen";
import { formatUciMove } from "@ferz/notation";
import type { Move } from "@ferz/types";
import { bookMove } from "./book";
import { type Go, isBounded } from "./go";
import type { Job, Send } from "./job";
import { formatBestMove, formatError, formatReport, formatRootMove } from "./messages";
import type { Settings } from "./options";

/** How long an abandoned `go mate` may look for a mate that perhaps is not there. */
const MATE_GRACE_MS = 10_000;
/** A book move is searched this far, only to give the GUI a score and a reply to ponder on. */
const BOOK_MOVE_NODES = 2000;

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
    const { game, settings, send } = this;
    const request = await this.request();
    this.search = this.player().search(request, {
      onReport: (report) => send(...formatReport(report, game.position, settings)),
      onRootMove: (move, number, depth) => send(formatRootMove(move, number, depth, settings.chess960)),
      onWarning: (message) => send(formatError(message)),
    });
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

  private player(): Pick<Engine, "search"> {
    const { engine, go, settings } = this;
    if (!settings.limitStrength) return engine;
    const isAnalysis = go.infinite || settings.lines > 1;
    return isAnalysis ? analysingBeside(settings.elo, engine) : limitedTo(settings.elo, engine);
  }

  private async request(): Promise<SearchRequest> {
    const { game, go } = this;
    const { moveOverhead, lines, probeLimit, probeDepth, fiftyMoveRule } = this.settings;
    const move = await this.moveFromBook();
    return {
      game,
      limits: move === undefined ? { ...go.limits, moveOverhead } : { nodes: BOOK_MOVE_NODES },
      lines,
      searchMoves: move === undefined ? go.searchMoves : [move],
      ponder: this.pondering,
      syzygy: { probeLimit, probeDepth, fiftyMoveRule },
    };
  }

  private async moveFromBook(): Promise<Move | undefined> {
    const { game, go, send } = this;
    const { ownBook, bookFile, bestBookMove, chess960 } = this.settings;
    const isAnalysis = go.infinite || go.searchMoves.length > 0 || go.limits.mate !== undefined;
    if (!ownBook || bookFile === "" || isAnalysis) return undefined;
    const move = await bookMove(bookFile, game, bestBookMove);
    if (!move.ok) send(formatError(move.error));
    else if (move.value !== undefined) send(`info string book move ${formatUciMove(move.value, chess960)}`);
    return move.ok ? move.value : undefined;
  }

  /** Analysis and pondering keep their move until told, even with a mate found. */
  private isHeld(): boolean {
    return !this.stopped && (this.go.infinite || this.pondering);
  }
}
