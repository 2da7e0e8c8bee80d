// For tests: matches between scripted engines.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { START_FEN } from "@ferz/board";
import { unwrap } from "@ferz/types";
import { scripted } from "@ferz/uci/client/testing";
import { onTestFinished } from "vitest";
import type { Observer } from "./record/events";
import type { GameRecord } from "./record/game";
import { type MatchResult, startMatch } from "./runs/match";
import { planMatch } from "./runs/match-plan";
import type { EngineSpec } from "./settings/engine";
import type { MatchPlan, MatchSettings } from "./settings/plan";
import type { Rules } from "./settings/rules";

/** A path in a directory that is removed when the current test ends. */
export function scratch(name: string, content?: string | Uint8Array): string {
  const directory = mkdtempSync(join(tmpdir(), "ferz-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  if (content !== undefined) writeFileSync(join(directory, name), content);
  return join(directory, name);
}

export function engine(behaviour: string[] = [], spec: Partial<EngineSpec> = {}): EngineSpec {
  return { command: scripted(...behaviour), options: [], limits: { nodes: 100 }, ...spec };
}

export type Changes = Partial<Omit<MatchSettings, "rules">> & { fen?: string; rules?: Partial<Rules> };

export function settings({ fen = START_FEN, rules, ...changes }: Changes = {}): MatchSettings {
  return {
    format: "round-robin",
    games: 2,
    rules: { chess960: false, margin: 0, patience: 60_000, ...rules },
    book: { file: scratch("book.epd", fen), order: "sequential" },
    seed: 1,
    concurrency: 1,
    ...changes,
  };
}

export const plan = async (engines: EngineSpec[], changes?: Changes): Promise<MatchPlan> =>
  unwrap(await planMatch(engines, settings(changes)));

/** Collects finished games, and calls back with how many there are. */
export function collector(games: GameRecord[], onGame?: (count: number) => void): () => Promise<Observer[]> {
  const notify: Observer["notify"] = (event) => {
    if (event.type !== "game-finished") return;
    games.push(event.game);
    onGame?.(games.length);
  };
  return async () => [{ notify }];
}

export async function play(
  engines: EngineSpec[],
  changes?: Changes,
): Promise<{ result: MatchResult; records: GameRecord[]; directory: string }> {
  const records: GameRecord[] = [];
  const directory = scratch("match");
  const result = unwrap(
    await startMatch(await plan(engines, changes), directory, { observers: collector(records) }),
  );
  return { result, records, directory };
}
