import { once } from "node:events";
import { analysingBeside, type Engine, limitedTo, onAbort, type SearchRequest } from "@ferz/engine";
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
  private readonly stopping = new AbortController();
  private readonly pondering = new AbortController();
  private readonly abandoning = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly send: Send,
    private readonly game: Game,
    private readonly go: Go,
    private readonly settings: Settings,
  ) {}

  async run(): Promise<void> {
    const { game, settings, send } = this;
    onAbort(this.abandoning.signal, () => this.ensureEnd());
    const { report, fault } = await this.player().search(await this.request(), {
      onReport: (report) => send(...formatReport(report, game.position, settings)),
      onRootMove: (move, number, depth) => send(formatRootMove(move, number, depth, settings.chess960)),
      onWarning: (message) => send(formatError(message)),
    });
    if (fault) send(formatError(fault));
    if (this.isHeld()) await once((this.go.infinite ? this.stopping : this.pondering).signal, "abort");
    send(formatBestMove(report, settings.chess960));
  }

  stop(): void {
    this.stopping.abort();
    this.pondering.abort();
  }

  ponderHit(): void {
    this.pondering.abort();
  }

  abandon(): void {
    this.abandoning.abort();
  }

  /** For a search that no `stop` will reach. */
  private ensureEnd(): void {
    const { limits } = this.go;
    if (!this.isHeld() && isBounded(limits)) return;
    if (this.isHeld() || limits.mate === undefined) this.stop();
    else setTimeout(() => this.stop(), MATE_GRACE_MS).unref();
  }

  private player(): Pick<Engine, "search"> {
    const { engine, go, settings } = this;
    if (!settings.limitStrength) return engine;
    const isAnalysis = go.infinite || settings.lines > 1;
    return (isAnalysis ? analysingBeside : limitedTo)(settings.elo, engine, settings.seed);
  }

  private async request(): Promise<SearchRequest> {
    const { game, go } = this;
    const { moveOverhead, lines, probeLimit, probeDepth, fiftyMoveRule } = this.settings;
    const startedAt = performance.now();
    const move = await this.moveFromBook();
    return {
      game,
      limits: move === undefined ? { ...go.limits, moveOverhead } : { nodes: BOOK_MOVE_NODES },
      lines,
      searchMoves: move === undefined ? go.searchMoves : [move],
      startedAt,
      signal: this.stopping.signal,
      ponder: go.ponder ? this.pondering.signal : undefined,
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
    const { infinite, ponder } = this.go;
    return infinite ? !this.stopping.signal.aborted : ponder && !this.pondering.signal.aborted;
  }
}
