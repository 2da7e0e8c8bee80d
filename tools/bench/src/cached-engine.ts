import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { Analysis, Engine, GameState } from "@ferz/api";

type Analyser = Pick<Engine, "analyse">;

/** Keeps each answer in a file, so that a long benchmark goes on where it stopped, and a second run is free. */
export function cached(
  engine: { analyse(state: GameState, options?: object): AsyncIterable<Analysis> },
  file: string,
): Analyser {
  const records = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  const known = new Map<string, Analysis>(records.map((record) => JSON.parse(record)));
  return {
    async *analyse(state: GameState, options) {
      const key = `${state.fen} ${JSON.stringify(options)}`;
      if (!known.has(key)) {
        for await (const analysis of engine.analyse(state, options)) known.set(key, analysis);
        appendFileSync(file, `${JSON.stringify([key, known.get(key)])}\n`);
      }
      yield known.get(key) as Analysis;
    },
  };
}
