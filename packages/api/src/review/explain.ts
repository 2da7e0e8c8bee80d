// Why a move is bad. Material is the reason only where the other move would have changed it.
import type { Game } from "@ferz/movegen";
import type { Color } from "@ferz/types";
import type { NotatedMove } from "../types";
import { gainsAlong, playOut } from "./tactics/play-out";
import { tacticOf, type Win, winOf } from "./tactics/win";
import { describeAllowed, describeMissed } from "./tactics/words";
import type { MoveReview } from "./types";

/** In centipawns. A move that costs more than this has a graver fault than the loss of a pawn. */
const PAWN_AT_MOST = 300;
/** Of a line that wins nothing concrete. */
const SHOWN_PLIES = 6;

/** `game` ends with the move. */
export function explained(review: MoveReview, game: Game): MoveReview {
  const before = game.previous as Game;
  const { move, best, after, loss } = review;
  const start = before.position;

  /** Drops a win that `side` has in the other line too. */
  function unlessAnyway(win: Win | undefined, side: Color, other: readonly NotatedMove[]): Win | undefined {
    if (!win?.trade) return win;
    const anyway = gainsAlong(start, playOut(start, other), side).at(-1)?.pawns ?? 0;
    const difference = win.pawns - Math.max(0, anyway);
    return difference >= (loss > PAWN_AT_MOST ? 2 : 1) ? win : undefined;
  }
  const allowed = unlessAnyway(winOf(game, after, start), game.position.turn, best.moves);
  const missed = unlessAnyway(winOf(before, best), start.turn, [move, ...after.moves]);

  let reason = "The position gets worse.";
  if (allowed) reason = describeAllowed(allowed);
  if (missed && missed.pawns > (allowed?.pawns ?? 0)) reason = describeMissed(missed);
  const { moves, motifs, arrows } = allowed
    ? tacticOf(allowed)
    : { moves: after.moves.slice(0, SHOWN_PLIES), motifs: [], arrows: [] };
  return {
    ...review,
    reason,
    refutation: moves,
    motifs,
    arrows,
    ...(missed && { missed: tacticOf(missed) }),
  };
}
