// A position that is being set up, and so need not be legal.
import type { GameState } from "@ferz/api";
import { formatFen, parseFen } from "@ferz/board";
import { unwrap } from "@ferz/types";
import type { Side } from "@ferz/ui";
import type { Format } from "../storage/autosaved";

export interface Setup {
  /** As in a FEN. */
  readonly men: string;
  readonly turn: Side;
  /** The letters of X-FEN. Those that the men do not allow are dropped when the position is read. */
  readonly castling: string;
  readonly enPassant: string;
  readonly chess960: boolean;
}

export interface SetupBoard {
  readonly isOpen: boolean;
  /** The last is shown. Undo goes back through the others, even past a time when the board was closed. */
  readonly steps: readonly Setup[];
  readonly bottom: Side;
}

export function setupOf({ fen, turn, chess960 }: GameState): Setup {
  const xFen = formatFen(unwrap(parseFen(fen, { chess960 })), "x-fen");
  const [men, , castling, enPassant] = xFen.split(" ");
  return { men, turn, castling: castling.replace("-", ""), enPassant, chess960 };
}

export const fenOf = ({ men, turn, castling, enPassant }: Setup): string =>
  `${men} ${turn[0]} ${castling || "-"} ${enPassant} 0 1`;

const UNDO_STEPS = 100;

export const withStep = (board: SetupBoard, setup: Setup): SetupBoard => ({
  ...board,
  steps: [...board.steps.slice(-UNDO_STEPS), setup],
});

export const SETUP_FORMAT: Format<SetupBoard, SetupBoard> = {
  kind: "setup",
  fresh: () => ({ isOpen: false, steps: [], bottom: "white" }),
  save: (board) => board,
  restore: (board) => board,
};
