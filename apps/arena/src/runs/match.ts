import { err, ok, type Result } from "@ferz/types";
import { sha256Of } from "../files/sha256";
import type { TrafficLog } from "../files/traffic-log";
import { EnginePool } from "../play/engine-pool";
import { checkOptions } from "../play/entry";
import { type PlayedGame, playFixture, type Venue } from "../play/fixture";
import { Tablebases } from "../play/tablebases";
import type { MatchEvent, Observer } from "../record/events";
import type { Trial } from "../record/game";
import type { MatchInfo } from "../record/match";
import { type Fixture, fixturesOf, pairingsOf } from "../record/schedule";
import type { Standings } from "../record/standings";
import { buildOf } from "../settings/engine";
import { infoOf, type MatchPlan } from "../settings/plan";
import type { Tally } from "../stats/tally";
import { Archive } from "../store/archive";
import { readGames, readPlan, tallyFor } from "../store/saved-match";
import { extendPlan } from "./match-plan";

/** Makes the observers of one match. `directory` is where that match is saved, if it is. */
export type ObserverFactory = (directory: string | undefined) => Promise<readonly Observer[]>;

export interface RunOptions {
  readonly observers?: ObserverFactory;
  /** Ends the match early. The games that were running are dropped. */
  readonly signal?: AbortSignal;
  /** In place of the plan's. */
  readonly concurrency?: number;
  readonly log?: TrafficLog;
}

export interface ResumeOptions extends RunOptions {
  /** A new and greater number of games for each pairing. */
  readonly games?: number;
  /** From now on, an SPRT or a tune goes on after a breakdown. */
  readonly recover?: boolean;
}

export interface MatchResult extends Standings {
  readonly match: MatchInfo;
  /** Every planned game was played, or the SPRT reached a bound, and no breakdown halted it. */
  readonly complete: boolean;
}

const DECIDED = "the SPRT has reached a bound, so more games would not change it; leave out --games";

export async function startMatch(
  plan: MatchPlan,
  directory: string | undefined,
  options: RunOptions = {},
): Promise<Result<MatchResult, string>> {
  return runMatch(plan, directory, "start", options);
}

export async function resumeMatch(
  directory: string,
  options: ResumeOptions = {},
): Promise<Result<MatchResult, string>> {
  const plan = await readPlan(directory);
  if (!plan.ok) return plan;
  const { games, recover } = options;
  const { settings } = plan.value;
  const amended = recover ? { ...plan.value, settings: { ...settings, recover } } : plan.value;
  const extended = games === undefined ? ok(amended) : await extendPlan(amended, games);
  return extended.ok ? runMatch(extended.value, directory, "resume", options) : extended;
}

/** How a saved match stands, without playing on. */
export async function readResult(directory: string): Promise<Result<MatchResult, string>> {
  const plan = await readPlan(directory);
  if (!plan.ok) return plan;
  const tally = tallyFor(plan.value);
  for await (const { game } of readGames(directory, plan.value)) tally.add(game);
  const [standings, match] = [tally.standings(), infoOf(plan.value)];
  return ok({ ...standings, match, complete: isComplete(standings, match) });
}

const isComplete = ({ finishedGames, sprt, halted }: Standings, { plannedGames }: MatchInfo): boolean =>
  !halted && (finishedGames >= plannedGames || Boolean(sprt?.accepted));

/** A verdict is about exact builds, so a match cannot go on with others. */
export async function checkBuilds({ entrants }: MatchPlan): Promise<Result<void, string>> {
  for (const { name, command, sha256 } of entrants) {
    const build = buildOf(command);
    const found = await sha256Of(build).catch(() => undefined);
    if (found !== sha256)
      return err(
        `${build} ${found ? "has changed" : "is gone"} since the match began; put back the build of ${name} with SHA-256 ${sha256}`,
      );
  }
  return ok(undefined);
}

async function checkEntrants(plan: MatchPlan, log: TrafficLog | undefined): Promise<Result<void, string>> {
  const builds = await checkBuilds(plan);
  if (!builds.ok) return builds;
  const checks = await Promise.all(
    plan.entrants.map((entrant) => checkOptions(entrant, plan.settings.rules, log)),
  );
  return checks.find((check) => !check.ok) ?? ok(undefined);
}

/** The caller holds the directory. */
async function runMatch(
  plan: MatchPlan,
  directory: string | undefined,
  mode: "start" | "resume",
  {
    observers: makeObservers,
    signal,
    log,
    concurrency = plan.settings.concurrency,
    games,
    recover,
  }: ResumeOptions,
): Promise<Result<MatchResult, string>> {
  const resuming = mode === "resume";
  const archive = await Archive.open(plan, directory, { resuming });
  let observers: readonly Observer[] = [];
  try {
    observers = (await makeObservers?.(directory)) ?? [];
    const match = new Match(plan, archive, observers, log);
    await match.recall();
    if (games !== undefined && match.isDecided) return err(DECIDED);
    const entrants = resuming && !match.isOver ? await checkEntrants(plan, log) : ok(undefined);
    if (!entrants.ok) return entrants;
    const tablebases = await Tablebases.open(match.isOver ? undefined : plan.settings.rules.tablebases);
    if (!tablebases.ok) return tablebases;
    if (games !== undefined || recover) await archive.savePlan();
    return ok(await match.play(concurrency, tablebases.value, signal));
  } finally {
    await archive.close();
    for (const observer of observers) await observer.close?.();
  }
}

class Match {
  private readonly info: MatchInfo;
  private readonly tally: Tally;
  private readonly pool: EnginePool;
  private readonly recalled = new Set<number>();
  /** In a tune, by pair: the values of the game that came first, which the other must have too. */
  private readonly trials = new Map<number, Trial>();
  private standings: Standings;
  private isStopped = false;
  /** Games are saved and counted one at a time, so that a resumed match counts them in the same order. */
  private saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly plan: MatchPlan,
    private readonly archive: Archive,
    private readonly observers: readonly Observer[],
    log: TrafficLog | undefined,
  ) {
    this.info = infoOf(plan);
    this.tally = tallyFor(plan);
    this.standings = this.tally.standings();
    this.pool = new EnginePool(plan.entrants, plan.settings.rules, log);
  }

  get isDecided(): boolean {
    return Boolean(this.standings.sprt?.accepted);
  }

  get isComplete(): boolean {
    return isComplete(this.standings, this.info);
  }

  get isOver(): boolean {
    return this.isComplete || this.standings.halted;
  }

  /** Counts the games that were saved earlier. */
  async recall(): Promise<void> {
    this.notify({ type: "match-started", match: this.info, standings: this.standings });
    for await (const game of this.archive.recall()) {
      this.recalled.add(game.index);
      this.trialFor(game);
      this.count(game, null);
    }
  }

  async play(
    concurrency: number,
    tablebases: Tablebases | undefined,
    signal: AbortSignal | undefined,
  ): Promise<MatchResult> {
    const stop = (): void => this.stop();
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();

    const { entrants, settings } = this.plan;
    // The slots share one iterator, and each takes the next game as it comes free.
    const fixtures = fixturesOf(pairingsOf(entrants.length, settings.format), settings.games);
    const notify = (event: MatchEvent): unknown => this.isStopped || this.notify(event);
    const venue: Venue = { plan: this.plan, pool: this.pool, tablebases, notify };
    const playSlot = async (slot: number): Promise<void> => {
      for (const fixture of fixtures) {
        if (this.isStopped) return;
        if (this.recalled.has(fixture.index)) continue;
        const played = await playFixture(venue, { ...fixture, trial: this.trialFor(fixture) }, slot);
        if (!this.isStopped) await this.save(played, slot);
      }
    };
    try {
      await Promise.all(Array.from({ length: concurrency }, (_, slot) => playSlot(slot)));
      await this.pool.close();
    } finally {
      signal?.removeEventListener("abort", stop);
      stop();
      tablebases?.close();
    }
    this.notify({ type: "match-finished", standings: this.standings, complete: this.isComplete });
    return { ...this.standings, match: this.info, complete: this.isComplete };
  }

  /** Call once for each game, be it saved or about to start. */
  private trialFor({ index, trial: saved }: Pick<Fixture, "index" | "trial">): Trial | undefined {
    const pair = index >> 1;
    const trial = this.trials.get(pair) ?? saved ?? this.tally.spsa?.trial(pair);
    if (trial && !this.trials.delete(pair)) this.trials.set(pair, trial);
    return trial;
  }

  private save(played: PlayedGame, slot: number): Promise<void> {
    this.saving = this.saving.then(async () => this.count(await this.archive.save(played), slot));
    return this.saving;
  }

  private count(game: PlayedGame["game"], slot: number | null): void {
    this.tally.add(game);
    this.standings = this.tally.standings();
    this.notify({ type: "game-finished", slot, game, standings: this.standings });
    if (this.isDecided || this.standings.halted) this.stop();
  }

  private stop(): void {
    this.isStopped = true;
    this.pool.kill();
  }

  private notify(event: MatchEvent): void {
    for (const observer of this.observers) observer.notify(event);
  }
}
