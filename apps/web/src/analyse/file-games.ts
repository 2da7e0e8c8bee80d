// The games of a file as they now stand, whichever of them is on the board.
import { countVariations, currentReview, isMistake, type ReviewedGame } from "@ferz/api";
import { type PgnEntry, tagOf, treeOfPgn } from "@ferz/notation";
import { restoreStudy, type SavedStudy, saveStudy } from "./history";
import type { Study } from "./study";
import { entriesOf, type StoredFile, type Workspace } from "./workspace";

/** Playing a game through takes a moment, and a file's review looks at all of them after each one. */
const studies = new WeakMap<SavedStudy | PgnEntry, Study | undefined>();

function read(game: SavedStudy | PgnEntry): Study | undefined {
  if ("pgn" in game) return restoreStudy(game);
  const read = game.ok ? treeOfPgn(game.value) : game;
  return read.ok ? { tree: read.value.tree, path: [] } : undefined;
}

/** Undefined if that game cannot be read. */
export function studyAt({ study, file }: Workspace, index: number): Study | undefined {
  if (!file || index === file.index) return study;
  const game = file.changed[index] ?? entriesOf(file.source)[index];
  if (!studies.has(game)) studies.set(game, read(game));
  return studies.get(game);
}

export function withStudyAt(workspace: Workspace, index: number, study: Study): Workspace {
  const { file } = workspace;
  if (!file || index === file.index) return { ...workspace, study };
  return { ...workspace, file: { ...file, changed: { ...file.changed, [index]: saveStudy(study) } } };
}

const indicesOf = ({ file }: Workspace): number[] => [...Array(file?.count ?? 1).keys()];

/** The first game whose review lacks moves, variations that are asked for, or, if an older page stored it, reasons. */
export const firstUnreviewed = (workspace: Workspace): number | undefined =>
  indicesOf(workspace).find((index) => {
    const study = studyAt(workspace, index);
    if (!study) return false;
    const { tree, review } = study;
    const lacksVariations = workspace.withVariations && !review?.variations && countVariations(tree) > 0;
    const { moves, isComplete } = currentReview(tree, review?.moves ?? []);
    return !isComplete || lacksVariations || moves.some((move) => isMistake(move) && !move.reason);
  });

/** Reads no game. */
export function reviewedIndices(workspace: Workspace): number[] {
  const { study, file } = workspace;
  return indicesOf(workspace).filter(
    (index) => (index === file?.index ? study : file?.changed[index])?.review,
  );
}

export interface FileGame extends ReviewedGame {
  readonly index: number;
}

export const reviewedGames = (workspace: Workspace): FileGame[] =>
  reviewedIndices(workspace).map((index) => {
    const { tree, review } = studyAt(workspace, index) as Study;
    return { index, tree, moves: currentReview(tree, review?.moves ?? []).moves };
  });

/** Those with the most games first. As in the library's summary, letter case makes no difference. */
export function playersIn(source: StoredFile): string[] {
  const players = new Map<string, { name: string; games: number }>();
  for (const entry of entriesOf(source))
    for (const tag of ["White", "Black"]) {
      const name = (entry.ok && tagOf(entry.value, tag)?.trim()) || "?";
      const player = players.get(name.toLowerCase()) ?? { name, games: 0 };
      if (name !== "?") players.set(name.toLowerCase(), { ...player, games: player.games + 1 });
    }
  return [...players.values()].sort((one, other) => other.games - one.games).map(({ name }) => name);
}
