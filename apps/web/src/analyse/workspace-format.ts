import { START_FEN } from "@ferz/board";
import { addLine, endOfLine, formatMovetext, formatTree, mainLine, plyOfFen } from "@ferz/notation";
import type { Side } from "@ferz/ui";
import type { Format } from "../storage/autosaved";
import { hasPlayers, playersOf } from "./study";
import {
  type GameFile,
  newWorkspace,
  restoreStudy,
  type SavedStudy,
  saveStudy,
  type Workspace,
} from "./workspace";

interface SavedWorkspace {
  readonly study: SavedStudy;
  readonly bottom: Side;
  readonly file?: Omit<GameFile, "source">;
}

interface Version1 {
  readonly pgn: string;
  /** In SAN, from the start: the line on the board, if it is not the game. */
  readonly sideLine: readonly string[];
  readonly ply: number;
}

const TITLE_PLIES = 6;

export const WORKSPACE_FORMAT: Format<Workspace, SavedWorkspace, Version1> = {
  kind: "analysis",
  fresh: () => newWorkspace(),

  summarise({ study: { tree, review }, file }) {
    if (file) return { title: file.source.name, detail: `Analysis · ${file.count} games` };
    const moves = mainLine(tree).flatMap(({ move }) => move ?? []);
    if (moves.length === 0 && formatTree(tree) === formatTree(newWorkspace().study.tree)) return undefined;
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

  fileOf: ({ file }) => file?.source,

  save: ({ study, bottom, file }) => ({
    study: saveStudy(study),
    bottom,
    file: file && { count: file.count, index: file.index, changed: file.changed },
  }),

  restore({ study, bottom, file }, source) {
    if (file && !source) throw new Error("its file of games is missing");
    return { study: restoreStudy(study), bottom, file: file && source && { ...file, source } };
  },

  restoreVersion1({ pgn, sideLine, ply }) {
    const added = addLine(restoreStudy({ pgn, path: [] }).tree, [], sideLine);
    if (!added.ok) throw new Error(added.error);
    const { tree, path } = added.value;
    return { study: { tree, path: endOfLine(tree, path).slice(0, ply) }, bottom: "white" };
  },
};
