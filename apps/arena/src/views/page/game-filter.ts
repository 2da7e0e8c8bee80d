import type { GameSummary } from "../model/contents";

/** An empty field lets every game through. */
export interface GameFilter {
  /** A game's number, or part of its opening. */
  readonly text: string;
  /** An engine's index. */
  readonly engine: string;
  /** A key of `RESULTS` or `ENGINE_RESULTS`. */
  readonly result: string;
  /** A key of `TROUBLES`, or a termination. */
  readonly ending: string;
}

export const NO_FILTER: GameFilter = { text: "", engine: "", result: "", ending: "" };

type Tests = Readonly<Record<string, (game: GameSummary, engine: number) => boolean>>;

export const RESULTS: Tests = {
  "White won": ({ result }) => result === "1-0",
  "Black won": ({ result }) => result === "0-1",
  Decisive: ({ result }) => result !== "1/2-1/2",
  Drawn: ({ result }) => result === "1/2-1/2",
};

/** On offer once an engine is chosen. */
export const ENGINE_RESULTS: Tests = {
  "It won": ({ result, white }, engine) => result === (white === engine ? "1-0" : "0-1"),
  "It lost": ({ result, white }, engine) => result === (white === engine ? "0-1" : "1-0"),
};

export const TROUBLES: Tests = {
  "Any fault": ({ culprit }) => culprit !== undefined,
  "With a warning": ({ warnings }) => warnings > 0,
};

/** So that `1.e4 c5` finds `1. e4 c5`, and `e4 c5 nf3` finds `1. e4 c5 2. Nf3`. */
const plain = (opening: string): string =>
  opening
    .replace(/\d+\.+/g, " ")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

export function filterGames(games: readonly GameSummary[], filter: GameFilter): GameSummary[] {
  const engine = Number(filter.engine);
  const number = /^\s*#?(\d+)\s*$/.exec(filter.text)?.[1];
  const opening = plain(filter.text);
  const hasResult = RESULTS[filter.result] ?? ENGINE_RESULTS[filter.result];
  const hasEnding = TROUBLES[filter.ending] ?? (({ termination }) => termination === filter.ending);
  return games.filter(
    (game) =>
      (filter.engine === "" || game.white === engine || game.black === engine) &&
      (filter.result === "" || hasResult(game, engine)) &&
      (filter.ending === "" || hasEnding(game, engine)) &&
      (number ? game.index + 1 === Number(number) : opening === "" || plain(game.opening).includes(opening)),
  );
}
