import { type DrawReason, type GameState, getDrawReason, getGameStatus } from "@ferz/api";
import { otherSide, type Side } from "@ferz/ui";

export interface Ending {
  /** Absent in a draw. */
  readonly winner?: Side;
  readonly reason: string;
}

const DRAWS: Record<DrawReason, string> = {
  stalemate: "stalemate",
  "insufficient-material": "insufficient material",
  "threefold-repetition": "threefold repetition",
  "fifty-moves": "the fifty-move rule",
};

export function endingOf(state: GameState): Ending | undefined {
  if (getGameStatus(state) === "checkmate") return { winner: otherSide(state.turn), reason: "checkmate" };
  const draw = getDrawReason(state);
  return draw && { reason: DRAWS[draw] };
}

export const resultOf = ({ winner }: Ending): "1-0" | "0-1" | "1/2-1/2" =>
  winner === undefined ? "1/2-1/2" : winner === "white" ? "1-0" : "0-1";
