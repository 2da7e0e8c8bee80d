import { applyMove, type GameState, getLegalMoves, type Move } from "@ferz/api";
import type { BoardMove, Step } from "@ferz/ui";

/** A way to give `move` on the board. */
export interface Gesture extends BoardMove {
  readonly move: Move;
}

/** The legal moves. The king castles by going onto its rook, or to where it will land if that is no ordinary move. */
export function gesturesOf(state: GameState): Gesture[] {
  const moves = getLegalMoves(state);
  return moves.flatMap((move) => {
    const { from, promotion } = move;
    const other = otherWayToCastle(state, move);
    const isFree = other && other !== from && !moves.some((each) => each.from === from && each.to === other);
    return (isFree ? [move.to, other] : [move.to]).map((to) => ({ from, to, promotion, move }));
  });
}

function otherWayToCastle({ board, turn }: GameState, { from, to }: Move): string | undefined {
  if (board[from]?.type !== "king") return undefined;
  const files = to.charCodeAt(0) - from.charCodeAt(0);
  if (board[to]?.color === turn) return (files > 0 ? "g" : "c") + from[1];
  return Math.abs(files) === 2 ? (files > 0 ? "h" : "a") + from[1] : undefined;
}

/** Castling is shown as the king's move, also in Chess960, where it is given as a move onto the rook. */
export function lastStepOf({ lastMove }: GameState): Step | undefined {
  if (!lastMove?.san.startsWith("O-O")) return lastMove;
  const { from, san } = lastMove;
  return { from, to: (san.startsWith("O-O-O") ? "c" : "g") + from[1] };
}

const repliesOf = (state: GameState): GameState[] =>
  getLegalMoves(state).map((reply) => applyMove(state, reply).state);

/** What the side that waits could mean by the text, after some move of its opponent. */
export const premoveOf = (state: GameState, text: string): Move | undefined =>
  repliesOf(state)
    .map((replied) => applyMove(replied, text))
    .find(({ error }) => !error)?.state.lastMove;

/** What the side that waits could play after some move of its opponent. */
export function premovesOf(state: GameState): Gesture[] {
  const all = repliesOf(state).flatMap(gesturesOf);
  return [
    ...new Map(all.map((gesture) => [gesture.from + gesture.to + gesture.promotion, gesture])).values(),
  ];
}
