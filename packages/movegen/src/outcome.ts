import type { Position } from "@ferz/board";
import { type Color, DARK_SQUARES, EMPTY, hasSeveral, opposite, Role } from "@ferz/types";
import { countLegalMoves, FIFTY_MOVES, isInsufficientMaterial } from "./core";
import { type Game, repeatableKeys } from "./game";

export type DrawReason = "stalemate" | "insufficient-material" | "threefold-repetition" | "fifty-moves";
export type Outcome = { readonly kind: "checkmate"; readonly winner: Color } | { readonly kind: DrawReason };

/** Undefined while the game goes on. Repetition and fifty moves count as claimed. */
export function outcomeOf(game: Game): Outcome | undefined {
  const { position } = game;
  if (countLegalMoves(position) === 0) {
    return position.inCheck()
      ? { kind: "checkmate", winner: opposite(position.turn) }
      : { kind: "stalemate" };
  }
  if (isInsufficientMaterial(position)) return { kind: "insufficient-material" };
  if (position.halfmoves >= FIFTY_MOVES) return { kind: "fifty-moves" };
  const earlier = repeatableKeys(game, FIFTY_MOVES).filter((key) => key === position.key);
  return earlier.length >= 2 ? { kind: "threefold-repetition" } : undefined;
}

/** Whether `color` has the material to mate, with the loser's help. If not, a fallen flag is a draw. */
export function couldMate(position: Position, color: Color): boolean {
  const men = position.byColor(color) & ~position.byRole(Role.King);
  if (men === EMPTY) return false;
  if ((men & (position.byRole(Role.Pawn) | position.orthogonalSliders())) !== EMPTY) return true;

  // A minor piece mates only a king hemmed in by a piece that cannot take it or block.
  if ((men & position.byRole(Role.Knight)) !== EMPTY) {
    const obstacles =
      position.byColor(opposite(color)) & ~position.byRole(Role.King) & ~position.byRole(Role.Queen);
    return hasSeveral(men) || obstacles !== EMPTY;
  }
  const bishops = position.byRole(Role.Bishop);
  const onBothColors = (bishops & DARK_SQUARES) !== EMPTY && (bishops & ~DARK_SQUARES) !== EMPTY;
  return onBothColors || (position.byRole(Role.Pawn) | position.byRole(Role.Knight)) !== EMPTY;
}
