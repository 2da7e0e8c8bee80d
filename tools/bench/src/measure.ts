// What the benchmarks share. They run the built engine, so `pnpm build` comes first.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@ferz/types";
import { commandFor, type EngineCommand, UciClient } from "@ferz/uci/client";

export const FERZ: EngineCommand = commandFor(join(import.meta.dirname, "../../../apps/cli/dist/ferz.js"));

export const POSITIONS = {
  start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  kiwipete: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  middlegame: "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
  endgame: "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
} as const;

export async function startReady(command: EngineCommand): Promise<UciClient> {
  const engine = unwrap(await UciClient.start(command));
  unwrap(await engine.ready());
  return engine;
}

/** In milliseconds, from the start of the process. */
export async function timeToReady(command: EngineCommand): Promise<number> {
  const started = performance.now();
  const engine = await startReady(command);
  const milliseconds = performance.now() - started;
  await engine.quit();
  return milliseconds;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export type Measure = () => Promise<number>;

/** Measures both in turn, so that a change in the machine's load hits both, and gives their medians. */
export async function interleave(rounds: number, ours: Measure, theirs: Measure): Promise<[number, number]> {
  const samples: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    samples[0].push(await ours());
    samples[1].push(await theirs());
  }
  return [percentile(samples[0], 50), percentile(samples[1], 50)];
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Millions of nodes a second, by the engine's own last report, over a second on each position. */
export async function searchSpeed(engine: UciClient): Promise<number> {
  let nodes = 0;
  let milliseconds = 0;
  for (const fen of Object.values(POSITIONS)) {
    unwrap(await engine.newGame());
    const { info } = unwrap(await engine.go({ fen }, { movetime: 1000 }));
    nodes += info.nodes ?? Number.NaN;
    milliseconds += info.time ?? Number.NaN;
  }
  return nodes / milliseconds / 1000;
}

/** Resident memory in megabytes, now or at its peak. Linux only. */
export function memoryOf(engine: UciClient, when: "now" | "peak"): number {
  const status = readFileSync(`/proc/${engine.pid}/status`, "utf8");
  return Number((when === "now" ? /VmRSS:\s+(\d+)/ : /VmHWM:\s+(\d+)/).exec(status)?.[1]) / 1024;
}

export function printRatio(subject: string, ours: number, peer: string, theirs: number, unit: string): void {
  const figures = `${ours.toFixed(2)} ${unit}, ${peer}: ${theirs.toFixed(2)} ${unit}`;
  console.log(`${subject}: ${figures}, ratio ${(ours / theirs).toFixed(2)}`);
}
