import type { Fault, GameRecord, Termination, Warning } from "../record/game";
import type { SprtSettings } from "../record/match";
import type { Pairing } from "../record/schedule";
import type { SprtStatus, Standings } from "../record/standings";
import { countFaults, isBreakdown, withFaults } from "./faults";
import { fitRatings } from "./field";
import { Scoresheet, WHITE_HALF_POINTS } from "./scoresheet";
import { sprtStatus } from "./sprt";
import type { Spsa } from "./spsa";
import { haltedVerdict, tuneVerdict, verdictOf } from "./verdict";
import { withWarning } from "./warnings";

class EngineSheet extends Scoresheet {
  readonly faults: Partial<Record<Fault, number>> = {};
  breakdowns = 0;
  searches = 0;
  depths = 0;
  nodes = 0;
  milliseconds = 0;
}

/** Running totals. Games may come in any order, and none is kept. */
export class Tally {
  private readonly engines: EngineSheet[];
  private readonly sheets: Scoresheet[];
  private readonly terminations: Partial<Record<Termination, number>> = {};
  /** By pair, the first engine's half-points from the one game played so far. */
  private readonly halfPairs = new Map<number, number>();
  private warnings: Warning[] = [];
  private finishedGames = 0;
  private sprt: SprtStatus | null;
  /** Stands in for the verdict once a breakdown has ended the test. */
  private halt: string | undefined;

  constructor(
    private readonly names: readonly string[],
    private readonly pairings: readonly Pairing[],
    sprt?: SprtSettings,
    readonly spsa?: Spsa,
    /** An SPRT or a tune goes on after a breakdown. */
    private readonly recovers = false,
  ) {
    this.engines = names.map(() => new EngineSheet());
    this.sheets = pairings.map(() => new Scoresheet());
    this.sprt = sprt ? sprtStatus(this.sheets[0].pairs, sprt) : null;
  }

  add(game: GameRecord): void {
    const pair = game.index >> 1;
    const { first, second } = this.pairings[pair % this.pairings.length];
    const sheet = this.sheets[pair % this.pairings.length];
    const halfPoints =
      game.white === first ? WHITE_HALF_POINTS[game.result] : 2 - WHITE_HALF_POINTS[game.result];
    const earlier = this.halfPairs.get(pair);
    if (!this.halfPairs.delete(pair)) this.halfPairs.set(pair, halfPoints);

    sheet.add(halfPoints, earlier);
    this.engines[first].add(halfPoints, earlier);
    this.engines[second].addOpposite(halfPoints, earlier);
    this.finishedGames++;
    this.terminations[game.termination] = (this.terminations[game.termination] ?? 0) + 1;
    this.addConduct(game);
    if (earlier !== undefined) this.spsa?.update(pair, halfPoints + earlier - 2);
    // A test that has reached a bound is over, whatever was still being played.
    if (this.sprt?.accepted === null && earlier !== undefined) this.sprt = sprtStatus(sheet.pairs, this.sprt);
  }

  standings(): Standings {
    const pairings = this.pairings.map((pairing, index) => ({
      ...pairing,
      ...this.sheets[index].performance(),
    }));
    const isRated = this.engines.length > 2 && this.engines.every(({ games }) => games.some(Boolean));
    const ratings = isRated ? fitRatings(this.engines.length, pairings) : [];
    const engines = this.engines.map((sheet, index) => ({
      name: this.names[index],
      ...sheet.performance(),
      faults: { ...sheet.faults },
      breakdowns: sheet.breakdowns,
      meanDepth: sheet.searches > 0 ? sheet.depths / sheet.searches : null,
      nodesPerSecond: sheet.milliseconds > 0 ? Math.round((1000 * sheet.nodes) / sheet.milliseconds) : null,
      rating: ratings.at(index) ?? null,
    }));
    const verdict = this.spsa ? tuneVerdict(pairings[0]) : verdictOf(engines, pairings, this.sprt);
    return {
      ...this.engines[0].performance(),
      finishedGames: this.finishedGames,
      engines,
      pairings,
      terminations: { ...this.terminations },
      warnings: this.warnings,
      sprt: this.sprt && this.halt ? { ...this.sprt, accepted: null } : this.sprt,
      values: this.spsa?.values,
      halted: this.halt !== undefined,
      verdict: this.halt ?? withFaults(verdict, countFaults(engines), this.finishedGames),
    };
  }

  private addFault(game: GameRecord, culprit: number): void {
    const sheet = this.engines[culprit];
    const fault = game.termination as Fault;
    sheet.faults[fault] = (sheet.faults[fault] ?? 0) + 1;
    if (!isBreakdown(game)) return;
    sheet.breakdowns++;
    if ((this.sprt || this.spsa) && !this.recovers) this.halt ??= haltedVerdict(this.names[culprit], game);
  }

  private addConduct(game: GameRecord): void {
    this.warnings = (game.warnings ?? []).reduce(withWarning, this.warnings);
    if (game.culprit) this.addFault(game, game[game.culprit]);
    const movers = game.fen.includes(" w ") ? [game.white, game.black] : [game.black, game.white];
    for (const [ply, { score, depth, nodes, time, ponderHit }] of game.moves.entries()) {
      const sheet = this.engines[movers[ply % 2]];
      // Once it sees a mate, an engine runs through its depths at no cost.
      if (depth !== undefined && !(score && "mate" in score)) {
        sheet.searches++;
        sheet.depths += depth;
      }
      if (nodes !== undefined && time !== undefined && !ponderHit) {
        sheet.nodes += nodes;
        sheet.milliseconds += time;
      }
    }
  }
}
