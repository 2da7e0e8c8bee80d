// Iterative deepening. It runs a few dozen times a move, so it is ordinary TypeScript driving either back end.
import {
  INFINITE,
  isDecisive,
  isMate,
  isWin,
  MAX_PLY,
  type Move,
  NO_MOVE,
  pliesToMate,
  type Score,
} from "@ferz/types";
import type * as Root from "./core/root";
import { tuning } from "./core/tuning";
import type { Limits } from "./limits";
import type { Line, Report } from "./report";
import { Throttle } from "./throttle";
import { budgetFor, type TimeBudget, timeFactor } from "./time-budget";

export type SearchCore = typeof Root;

export interface Task {
  /** Legal, and at least one. */
  readonly candidates: readonly Move[];
  /** Where the tablebases rank the candidates, no move is preferred to one of a higher rank. */
  readonly ranks?: ReadonlyMap<Move, number>;
  readonly lines: number;
  readonly limits: Limits;
}

/** The clock, the other threads and the listener, as one searching thread sees them. */
export interface SearchEnvironment {
  /** Milliseconds since the search was asked for. */
  elapsed(): number;
  isStopped(): boolean;
  isPondering(): boolean;
  /** Publishes this thread's count, and returns the sum over all threads. */
  sumNodes(own: number): number;
  report(report: Report): void;
  announce(move: Move, number: number, depth: number): void;
}

/** About a third of a millisecond's work. */
const NODES_PER_GRANT = 1024;
/** Whatever the limits, the first depth may take this long, so that there is a sensible move. */
const FIRST_DEPTH_NODES = 8192;
const ANNOUNCE_AFTER_MS = 3000;
const ANNOUNCE_PAUSE_MS = 100;
/**
 * In a forced mate or a dead draw, depths race by. A GUI that had to read them all would see the move late,
 * so past this depth, or this many lines in all, reports come after a pause.
 */
const RACING_DEPTH = 20;
const RACING_LINES = 400;
const REPORT_PAUSE_MS = 20;
const PAUSE_PER_LINE_MS = 2;

/** Pruning can lose sight of a mate at a later depth, but it stays proven. */
const outlasts = (earlier: Line, later: Line): boolean =>
  isMate(earlier.score) && isWin(earlier.score) && earlier.score > later.score;

/** One search of the position that the core holds. */
export class IterativeDeepening {
  private readonly budget: TimeBudget;
  /** By the last finished depth, the time after which no other is begun. */
  private softLimit = Infinity;
  /** When the search was last seen to be pondering. */
  private ponderedUntil = -Infinity;
  private depth = 0;
  private selectiveDepth = 0;
  private stableDepths = 0;
  /** The best score of each finished depth. */
  private readonly scores: Score[] = [];
  private lines: readonly Line[] = [];
  private linesDepth = 0;
  private readonly reports = new Throttle(() => this.environment.elapsed());
  private readonly announcements = new Throttle(() => this.environment.elapsed());

  constructor(
    private readonly core: SearchCore,
    private readonly task: Task,
    private readonly environment: SearchEnvironment,
  ) {
    this.budget = budgetFor(task.limits);
  }

  run(): void {
    const deepest = Math.max(1, Math.min(this.task.limits.depth ?? MAX_PLY, MAX_PLY));
    while (true) {
      this.depth++;
      const lines = this.searchLines();
      if (this.core.wasStopped()) {
        this.keepUnfinished(lines);
        break;
      }
      this.stableDepths = lines[0].moves[0] === this.lines[0]?.moves[0] ? this.stableDepths + 1 : 0;
      this.scores.push(lines[0].score);
      this.accept(lines);
      this.softLimit = this.softLimitNow();
      if (this.depth >= deepest || this.hasFoundMate() || this.isPast(this.softLimit)) break;
      this.report(this.pauseBeforeReport());
    }
    if (this.lines.length > 0) this.report(0);
    this.environment.sumNodes(this.ownNodes());
  }

  grantNodes(): number {
    const own = this.ownNodes();
    const total = this.environment.sumNodes(own);
    if (this.depth === 1 && own < FIRST_DEPTH_NODES) return 1 + this.task.candidates.length;
    if (this.mustStop()) return 0;
    this.reports.poll();
    this.announcements.poll();
    return Math.max(0, Math.min(NODES_PER_GRANT, (this.task.limits.nodes ?? Infinity) - total));
  }

  mustStop(): boolean {
    const { environment } = this;
    if (environment.isPondering()) this.ponderedUntil = environment.elapsed();
    // If pondering has used up the move's time, the hit does not wait for the depth to end.
    const limit = this.ponderedUntil >= this.softLimit ? 0 : this.budget.hard;
    return environment.isStopped() || this.isPast(limit);
  }

  announceRootMove(move: Move, number: number): void {
    const { depth, environment } = this;
    if (depth > 8 && environment.elapsed() > ANNOUNCE_AFTER_MS)
      this.announcements.offer(() => environment.announce(move, number, depth), ANNOUNCE_PAUSE_MS);
  }

  /** Each line is the best among the moves that no earlier line begins with. */
  private searchLines(): Line[] {
    const lines: Line[] = [];
    let candidates = this.task.candidates;
    this.selectiveDepth = 0;
    while (lines.length < this.task.lines && candidates.length > 0 && !this.core.wasStopped()) {
      const rivals = this.bestRanked(candidates);
      this.core.clearCandidates();
      for (const move of rivals) this.core.addCandidate(move);
      const previous = this.lines.find(({ moves }) => rivals.includes(moves[0]));
      const found = this.searchAspirationWindows(previous, lines.length === 0);
      if (!found) break;
      const line = previous && outlasts(previous, found) ? previous : found;
      lines.push(line);
      candidates = candidates.filter((move) => move !== line.moves[0]);
    }
    return lines.sort((a, b) => this.rankOf(b.moves[0]) - this.rankOf(a.moves[0]) || b.score - a.score);
  }

  private bestRanked(moves: readonly Move[]): Move[] {
    const best = Math.max(...moves.map((move) => this.rankOf(move)));
    return moves.filter((move) => this.rankOf(move) === best);
  }

  private rankOf(move: Move): number {
    return this.task.ranks?.get(move) ?? 0;
  }

  /** Searches a narrow window around the last score, and widens it until the score falls inside. */
  private searchAspirationWindows(previous: Line | undefined, isBestLine: boolean): Line | undefined {
    let width = tuning.aspirationWindow;
    let [alpha, beta]: Score[] = [-INFINITE, INFINITE];
    if (previous && this.depth >= tuning.aspirationDepth && !isDecisive(previous.score)) {
      width += Math.abs(previous.score) >> 5;
      [alpha, beta] = [previous.score - width, previous.score + width];
    }

    let improved: Line | undefined;
    for (let failedHigh = 0; ; width += Math.ceil((width * tuning.aspirationGrowth) / 100)) {
      const expected = (improved ?? previous)?.moves[0] ?? NO_MOVE;
      const score = this.core.searchRoot(
        Math.max(1, this.depth - failedHigh),
        alpha,
        beta,
        expected,
        isBestLine,
      );
      this.selectiveDepth = Math.max(this.selectiveDepth, this.core.deepestPly());
      if (score > alpha) improved = { score, bound: "lower", moves: this.variation() };
      if (this.core.wasStopped()) return improved;

      if (score <= alpha) {
        [alpha, beta] = [
          isDecisive(score) ? -INFINITE : Math.max(score - width, -INFINITE),
          (alpha + beta) >> 1,
        ];
        failedHigh = 0;
        improved = undefined;
      } else if (score >= beta) {
        beta = isDecisive(score) ? INFINITE : Math.min(score + width, INFINITE);
        // A move that is better than expected needs less depth to confirm, unless it mates.
        failedHigh = isDecisive(score) ? 0 : Math.min(failedHigh + 1, tuning.aspirationReductionLimit);
        if (improved && this.task.lines === 1 && this.environment.elapsed() > ANNOUNCE_AFTER_MS) {
          this.accept([improved]);
          this.report(REPORT_PAUSE_MS);
        }
      } else {
        return { score, bound: "exact", moves: this.variation() };
      }
    }
  }

  /** An unfinished depth counts if it is all we have, or if it found a better move. */
  private keepUnfinished(unfinished: readonly Line[]): void {
    const isNews =
      this.lines.length === 0 ||
      (this.task.lines === 1 && unfinished[0]?.moves[0] !== this.lines[0].moves[0]);
    if (unfinished.length > 0 && isNews) this.accept(unfinished);
  }

  private hasFoundMate(): boolean {
    const [{ score }] = this.lines;
    const { mate } = this.task.limits;
    return mate !== undefined && isMate(score) && isWin(score) && pliesToMate(score) < 2 * mate;
  }

  private softLimitNow(): number {
    if (!this.task.limits.clock) return Infinity;
    const [{ score, moves }] = this.lines;
    const isForced =
      this.bestRanked(this.task.candidates).length === 1 && this.depth >= tuning.aspirationDepth;
    const isMateSure = isMate(score) && this.depth > 2 * pliesToMate(score) + 4;
    if (isForced || isMateSure) return 0;
    const nodeShare = Number(this.core.nodesSpentOn(moves[0])) / this.ownNodes();
    const scoreDrop = (this.scores.at(-1 - tuning.trendDepths) ?? score) - score;
    return this.budget.soft * timeFactor(this.stableDepths, nodeShare, scoreDrop);
  }

  /** Time spent pondering counts, so a good guess is answered at once. But no limit holds until it is confirmed. */
  private isPast(limit: number): boolean {
    return limit < Infinity && this.environment.elapsed() >= limit && !this.environment.isPondering();
  }

  private pauseBeforeReport(): number {
    const { depth, lines } = this;
    const isRacing = depth > RACING_DEPTH || depth * lines.length > RACING_LINES;
    return isRacing ? Math.max(REPORT_PAUSE_MS, PAUSE_PER_LINE_MS * lines.length) : 0;
  }

  private accept(lines: readonly Line[]): void {
    this.lines = lines;
    this.linesDepth = this.depth;
  }

  private report(pause: number): void {
    const report: Report = {
      depth: this.linesDepth,
      selectiveDepth: Math.max(this.selectiveDepth, this.lines[0].moves.length),
      lines: this.lines,
      nodes: this.environment.sumNodes(this.ownNodes()),
      milliseconds: Math.round(this.environment.elapsed()),
      hashFull: this.core.hashFullness(),
    };
    this.reports.offer(() => this.environment.report(report), pause);
  }

  private variation(): Move[] {
    return Array.from({ length: this.core.variationLength() }, (_, index) => this.core.variationMove(index));
  }

  private ownNodes(): number {
    return Number(this.core.nodesSearched());
  }
}
