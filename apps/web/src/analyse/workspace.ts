// All that the analysis page has open: a study, and perhaps the file of games that it is one of.
import { createInitialGameState, createTree, type GameState } from "@ferz/api";
import {
  annotateNode,
  describePgnError,
  endOfLine,
  formatTree,
  type PgnEntry,
  readPgn,
  treeOfPgn,
} from "@ferz/notation";
import { err, ok, type Result } from "@ferz/types";
import type { Side } from "@ferz/ui";
import { resultOf } from "../ending";
import { type Match, matchEnding, namesOf } from "../play/match";
import { type Part, partOf } from "../storage/entry";
import { hasHistory, restoreStudy, type SavedStudy, saveStudy } from "./history";
import { readInput } from "./read-input";
import type { Study } from "./study";

export interface Workspace {
  readonly study: Study;
  readonly bottom: Side;
  readonly file?: GameFile;
  /** Whether a review takes in the variations. */
  readonly withVariations?: boolean;
  /** What was wrong with the text that was read. It is not stored. */
  readonly warnings?: readonly string[];
}

export type StoredFile = Part & { readonly name: string; readonly text: string };

export interface GameFile {
  readonly source: StoredFile;
  readonly count: number;
  /** Which of its games the study is. */
  readonly index: number;
  /** The other games that have been changed, by index. */
  readonly changed: Readonly<Record<number, SavedStudy>>;
  /** Those that were found to break the rules, which shows only when a game is played through. */
  readonly unreadable?: readonly number[];
  readonly isReviewing?: boolean;
  /** Whose games are summed up and practised. */
  readonly player?: string;
}

function readGame(entry: PgnEntry): Result<Pick<Workspace, "study" | "warnings">, string> {
  const read = entry.ok ? treeOfPgn(entry.value) : entry;
  if (!read.ok) return err(describePgnError(read.error));
  const { tree, warnings } = read.value;
  return ok({ study: { tree, path: [] }, warnings: warnings.map((warning) => describePgnError(warning)) });
}

export const newWorkspace = (
  start: GameState = createInitialGameState(),
  bottom: Side = "white",
): Workspace => ({
  study: { tree: createTree(start), path: [] },
  bottom,
});

export function workspaceOfMatch(match: Match, isReviewing: boolean): Workspace {
  const { white, black } = namesOf(match, "Player");
  const { state, clock } = match;
  const ending = matchEnding(match);
  const game = createTree(state, {
    Event: "Casual game",
    // Swedish writes the year first.
    Date: new Date(match.startedAt).toLocaleDateString("sv").replaceAll("-", "."),
    White: white,
    Black: black,
    Result: ending ? resultOf(ending) : "*",
    ...(clock && { TimeControl: `${clock.initial / 1000}+${clock.increment / 1000}` }),
  });
  const end = endOfLine(game);
  const tree = (clock?.readings ?? []).reduce(
    (timed, reading, ply) => annotateNode(timed, end.slice(0, ply + 1), { clock: reading }),
    game,
  );
  return { study: { tree, path: isReviewing ? [] : end, isReviewing }, bottom: match.player };
}

const parsed = new WeakMap<StoredFile, readonly PgnEntry[]>();

/** Read when first needed, since a large file takes a moment. */
export function entriesOf(source: StoredFile): readonly PgnEntry[] {
  const entries = parsed.get(source) ?? readPgn(source.text);
  parsed.set(source, entries);
  return entries;
}

/** A FEN, or the first game of a PGN that can be read: one bad game must not lock away the others. */
export function workspaceOfText(text: string, name = "Pasted games"): Result<Workspace, string> {
  const input = readInput(text);
  if (!input.ok) return input;
  const entries = input.value;
  const index = Math.max(
    0,
    entries.findIndex((entry) => readGame(entry).ok),
  );
  const game = readGame(entries[index]);
  if (!game.ok) return game;
  if (entries.length === 1) return ok({ ...game.value, bottom: "white" });

  const source = partOf({ name, text });
  parsed.set(source, entries);
  const skipped = entries.slice(0, index).flatMap((entry) => {
    const bad = readGame(entry);
    return bad.ok ? [] : bad.error;
  });
  return ok({
    study: game.value.study,
    warnings: [...skipped, ...(game.value.warnings ?? [])],
    bottom: "white",
    file: { source, count: entries.length, index, changed: {}, unreadable: [...skipped.keys()] },
  });
}

/** The file's changed games, with the study among them if it has been changed. */
export function changesOf(study: Study, { source, index, changed }: GameFile): GameFile["changed"] {
  const saved = saveStudy(study);
  const original = hasHistory(study) || study.review ? undefined : readGame(entriesOf(source)[index]);
  const isSame = original?.ok && formatTree(original.value.study.tree) === saved.pgn.text;
  return isSame ? changed : { ...changed, [index]: saved };
}

/** Shows another game of the file, and keeps the work on this one. One that cannot be read is marked instead. */
export function withGame(workspace: Workspace, file: GameFile, index: number): Workspace {
  const { [index]: kept, ...changed } = changesOf(workspace.study, file);
  const game = kept ? ok({ study: restoreStudy(kept) }) : readGame(entriesOf(file.source)[index]);
  if (game.ok) return { ...workspace, warnings: [], ...game.value, file: { ...file, index, changed } };
  const unreadable = [...(file.unreadable ?? []), index];
  return { ...workspace, warnings: [game.error], file: { ...file, unreadable } };
}
