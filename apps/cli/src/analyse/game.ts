import { type GameReview, reviewGame, writeReview } from "@ferz/api";
import { describePlayer } from "@ferz/api/words";
import {
  describePgnError,
  formatTree,
  type PgnEntry,
  type PgnError,
  type PgnGame,
  tagOf,
  treeOfPgn,
} from "@ferz/notation";
import type { Analyser } from "./analyser";
import { type AnalyseFlags, limitsOf } from "./flags";

/** What a game comes to: its text for the output, and its lines for standard error. */
export interface Outcome {
  readonly text: string;
  readonly messages: readonly string[];
  readonly hasFailed: boolean;
}

export interface FoundGame {
  readonly entry: PgnEntry;
  readonly file: string;
  /** Whether the command reads other files too, so that a game's number alone does not name it. */
  readonly isOneOfSeveral: boolean;
}

/** A game that cannot be reviewed is given back as it came, so that the output has every game of the input. */
export async function reviewEntry(
  engine: Analyser,
  { entry, file, isOneOfSeveral }: FoundGame,
  flags: AnalyseFlags,
  onProgress: (done: number, total: number) => void,
): Promise<Outcome> {
  const source = entry.ok ? entry.value : entry.error;
  const json = (record: object): string =>
    `${JSON.stringify({ ...(isOneOfSeveral && { file }), ...record })}\n`;
  const asItCame = (fault: PgnError): Outcome => {
    const error = describePgnError(fault, file);
    return {
      text: flags.json ? json({ game: fault.game, error }) : `${source.text}\n\n`,
      messages: [
        ...source.warnings.map((warning) => `warning: ${describePgnError(warning, file)}`),
        `error: ${error}`,
      ],
      hasFailed: true,
    };
  };
  if (!entry.ok) return asItCame(entry.error);
  const pgn = entry.value;
  const read = treeOfPgn(pgn);
  if (!read.ok) return asItCame(read.error);

  const at = { game: pgn.number, line: pgn.line };
  let review: GameReview;
  try {
    review = await reviewGame(read.value.tree, {
      ...limitsOf(flags, "game"),
      engine,
      onMove: (_move, done, total) => onProgress(done, total),
    });
  } catch (error) {
    return asItCame({ ...at, message: (error as Error).message });
  }

  const lostLetters = pgn.text.includes("\ufffd")
    ? [{ ...at, message: "some letters are lost; try --encoding" }]
    : [];
  const warnings = [...read.value.warnings, ...lostLetters].map((warning) => describePgnError(warning, file));
  const messages = warnings.map((warning) => `warning: ${warning}`);
  if (flags.json) return { text: json(recordOf(pgn, review, warnings)), messages, hasFailed: false };
  return {
    text: formatTree(
      writeReview(review.tree, { ...review, annotator: engine.name && `Ferz with ${engine.name}` }),
    ),
    messages: [...messages, ...summaryOf(pgn, review, isOneOfSeveral ? ` of ${file}` : "")],
    hasFailed: false,
  };
}

function summaryOf(pgn: PgnGame, { moves, opening, white, black }: GameReview, where: string): string[] {
  if (moves.length === 0) return [];
  return [
    `Game ${pgn.number}${where}: ${tagOf(pgn, "White") ?? "?"} - ${tagOf(pgn, "Black") ?? "?"}, ${pgn.result}`,
    ...(opening ? [`  ${opening.eco} ${opening.name}`] : []),
    `  ${describePlayer("white", white)}`,
    `  ${describePlayer("black", black)}`,
  ];
}

function recordOf(
  pgn: PgnGame,
  { white, black, opening, moves }: GameReview,
  warnings: readonly string[],
): object {
  return {
    game: pgn.number,
    tags: { ...Object.fromEntries(pgn.tags), Result: pgn.result },
    opening,
    warnings,
    white,
    black,
    moves: moves.map(({ mover, move, after, loss, judgement, shortMate, lines }) => ({
      color: mover,
      san: move.san,
      uci: move.uci,
      score: after.score,
      mate: after.mate,
      loss,
      judgement,
      shortMate,
      lines: lines.map(({ score, mate, moves }) => ({
        score,
        mate,
        san: moves.map((each) => each.san),
        uci: moves.map((each) => each.uci),
      })),
    })),
  };
}
