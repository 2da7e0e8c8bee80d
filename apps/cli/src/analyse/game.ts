import { countVariations, type GameReview, reviewGame, writeReview } from "@ferz/api";
import { colorsOf, playedBy } from "@ferz/api/player";
import { findPuzzles } from "@ferz/api/puzzles";
import { describePgnError, formatTree, type PgnEntry, type PgnError, treeOfPgn } from "@ferz/notation";
import type { Analyser } from "./analyser";
import { type AnalyseFlags, limitsOf } from "./flags";
import type { PlayerGame } from "./player";
import { recordOf } from "./record";
import { summaryOf } from "./summary";

/** What a game comes to: its text for the output, and its lines for standard error. */
export interface Outcome {
  readonly text: string;
  readonly messages: readonly string[];
  readonly hasFailed: boolean;
  /** Each as PGN. */
  readonly puzzles?: readonly string[];
  readonly playerGame?: PlayerGame;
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
    const text = flags.json ? json({ game: fault.game, error }) : `${source.text}\n\n`;
    return {
      text: flags.player === undefined ? text : "",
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

  const { tree } = read.value;
  const { player, variations } = flags;
  const colors = player === undefined ? (["white", "black"] as const) : colorsOf(player, tree.tags);
  const names = [tree.tags.White, tree.tags.Black].filter((name) => name && name !== "?");
  const playerGame = { ...(isOneOfSeveral && { file }), game: pgn.number, names, played: [] };
  if (colors.length === 0) return { text: "", messages: [], hasFailed: false, playerGame };

  const at = { game: pgn.number, line: pgn.line };
  const options = { ...limitsOf(flags, "game"), engine };
  let review: GameReview;
  let puzzles: string[];
  try {
    review = await reviewGame(tree, { ...options, variations, onProgress });
    puzzles = flags.puzzles ? (await findPuzzles(tree, review.moves, colors, options)).map(formatTree) : [];
  } catch (error) {
    return asItCame({ ...at, message: (error as Error).message });
  }

  const leftOut = variations ? 0 : countVariations(tree);
  const remarks = [
    pgn.text.includes("\ufffd") && "some letters are lost; try --encoding",
    leftOut > 0 &&
      `${leftOut} ${leftOut === 1 ? "variation is" : "variations are"} not reviewed; try --variations`,
  ].flatMap((message) => (message ? { ...at, message } : []));
  const warnings = [...read.value.warnings, ...remarks].map((warning) => describePgnError(warning, file));
  const messages = warnings.map((warning) => `warning: ${warning}`);
  const outcome = { messages, hasFailed: false, puzzles };
  if (player !== undefined)
    return { ...outcome, text: "", playerGame: { ...playerGame, played: playedBy(player, review) } };
  if (flags.json) return { ...outcome, text: json(recordOf(pgn, review, warnings)) };
  return {
    ...outcome,
    text: formatTree(
      writeReview(review.tree, { ...review, annotator: engine.name && `Ferz with ${engine.name}` }),
    ),
    messages: [...messages, ...summaryOf(pgn, review, isOneOfSeveral ? ` of ${file}` : "")],
  };
}
