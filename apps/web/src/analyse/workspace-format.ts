import type { MoveReview } from "@ferz/api";
import { START_FEN } from "@ferz/board";
import {
  endOfLine,
  formatMovetext,
  formatTree,
  mainLine,
  type Path,
  plyOfFen,
  tryLine,
} from "@ferz/notation";
import type { Side } from "@ferz/ui";
import type { Format } from "../storage/autosaved";
import { partOf } from "../storage/entry";
import { hasHistory, restoreStudy, type SavedStudy, saveStudy } from "./history";
import { markReview } from "./mark-review";
import { hasPlayers, isDrafted, playersOf, type Study } from "./study";
import { type GameFile, newWorkspace, type StoredFile, type Workspace } from "./workspace";

interface SavedWorkspace {
  readonly study: SavedStudy;
  readonly bottom: Side;
  readonly file?: GameFile;
  readonly withVariations?: boolean;
}

interface Version2 {
  readonly study: Version2Study;
  readonly bottom: Side;
  readonly file?: Pick<GameFile, "count" | "index"> & { readonly changed: Record<number, Version2Study> };
}

interface Version2Study {
  readonly pgn: string;
  readonly path: Path;
  readonly review?: readonly MoveReview[];
  readonly isReviewing?: boolean;
}

interface Version1 {
  readonly pgn: string;
  /** In SAN, from the start: the line on the board, if it is not the game. */
  readonly sideLine: readonly string[];
  readonly ply: number;
}

const TITLE_PLIES = 6;

function studyOfVersion2({ pgn, review: moves, ...rest }: Version2Study): Study {
  const study = restoreStudy({ ...rest, pgn: partOf({ text: pgn }) });
  return moves ? { ...study, tree: markReview(study.tree, moves), review: partOf({ moves }) } : study;
}

export const WORKSPACE_FORMAT: Format<Workspace, SavedWorkspace, Version1, Version2> = {
  kind: "analysis",
  fresh: () => newWorkspace(),

  summarise({ study, file }) {
    const { tree, review } = study;
    if (file) return { title: file.source.name, detail: `Analysis · ${file.count} games` };
    const moves = mainLine(tree).flatMap(({ move }) => move ?? []);
    const isBlank = moves.length === 0 && formatTree(tree) === formatTree(newWorkspace().study.tree);
    if (isBlank && !isDrafted(study) && !hasHistory(study)) return undefined;
    const { white, black } = playersOf(tree.tags);
    const { fen } = tree.root;
    const opening = formatMovetext({ moves: moves.slice(0, TITLE_PLIES) }, plyOfFen(fen));
    const count = Math.ceil(moves.length / 2);
    return {
      title: hasPlayers(tree.tags)
        ? `${white} – ${black}`
        : opening || (fen === START_FEN ? "Starting position" : fen),
      detail: `${review ? "Review" : "Analysis"} · ${count} ${count === 1 ? "move" : "moves"}`,
    };
  },

  save: ({ study, bottom, file, withVariations }) => ({
    study: saveStudy(study),
    bottom,
    file,
    withVariations,
  }),

  restore: ({ study, ...rest }) => ({ ...rest, study: restoreStudy(study) }),

  restoreVersion2({ study, bottom, file }, source) {
    const changed = Object.entries(file?.changed ?? {}).map(([index, each]) => [
      index,
      saveStudy(studyOfVersion2(each)),
    ]);
    return {
      study: studyOfVersion2(study),
      bottom,
      file: file && { ...file, source: source as StoredFile, changed: Object.fromEntries(changed) },
    };
  },

  restoreVersion1({ pgn, sideLine, ply }) {
    const added = tryLine(studyOfVersion2({ pgn, path: [] }).tree, [], sideLine);
    if (!added.ok) throw new Error(added.error);
    const { tree, path } = added.value;
    return { study: { tree, path: endOfLine(tree, path).slice(0, ply) }, bottom: "white" };
  },
};
