// Why a move is bad. Material is the reason only where the other move would have changed it.
import { type Game, outcomeOf } from "@ferz/movegen";
import type { Color } from "@ferz/types";
import type { NotatedMove } from "../types";
import { gainsAlong, playOut } from "./tactics/play-out";
import { tacticOf, type Win, winOf } from "./tactics/win";
import { describeAllowed, describeMissed } from "./tactics/words";
import type { MoveReview } from "./types";

/** In centipawns. A move that costs more than this has a graver fault than the loss of a pawn. */
const PAWN_AT_MOST = 250;
/** In centipawns for each pawn. Material that costs less than this is a sacrifice, or does not matter. */
const PAWN_AT_LEAST = 15;
/** Of a line that wins nothing concrete. */
const SHOWN_PLIES = 6;

/** `game` ends with the move. */
export function explained(review: MoveReview, game: Game): MoveReview {
  const before = game.previous as Game;
  const { move, best, after, loss } = review;
  const start = before.position;

  /** Drops a win that `side` has in the other line too, or that does not fit the fall in the score. */
  function ifCause(win: Win | undefined, side: Color, other: readonly NotatedMove[]): Win | undefined {
    if (!win?.trade) return win;
    const anyway = gainsAlong(start, playOut(start, other), side).at(-1)?.pawns ?? 0;
    const pawns = win.pawns - Math.max(0, anyway);
    const isTooLittle = pawns < (loss > PAWN_AT_MOST && win.findings.length === 0 ? 2 : 1);
    return isTooLittle || loss < pawns * PAWN_AT_LEAST ? undefined : win;
  }
  const opponent = game.position.turn;
  // A capture may come out level, and still fail to a tactic that wins it back.
  const regained = winOf(game, after);
  const allowed =
    ifCause(winOf(game, after, start), opponent, best.moves) ??
    ifCause(regained?.findings.length ? regained : undefined, opponent, best.moves);
  // To take with the wrong piece is not to overlook the capture.
  const isSameCapture = move.to === best.moves[0].to && !start.isQuiet(game.lastMove);
  const missed =
    isSameCapture && best.mate === undefined
      ? undefined
      : ifCause(winOf(before, best), start.turn, [move, ...after.moves]);

  let reason = "The position gets worse.";
  if (allowed) reason = describeAllowed(allowed);
  if (missed && missed.pawns > (allowed?.pawns ?? 0)) reason = describeMissed(missed);
  if (outcomeOf(game)?.kind === "stalemate") reason = "It gives stalemate.";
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
