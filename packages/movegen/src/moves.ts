import { Position, Undo } from "@ferz/board";
import { type Move, NO_MOVE } from "@ferz/types";
import { generate, MoveList, Moves } from "./core";

const list = new MoveList();
const undo = new Undo();

export function legalMoves(position: Position, wanted: Moves = Moves.All): Move[] {
  list.clear();
  generate(position, wanted, list);
  const moves: Move[] = [];
  for (let i = 0; i < list.length; i++) moves.push(list.at(i));
  return moves;
}

/** Unchecked: the move must be legal, as those from `legalMoves` and the parsers are. `NO_MOVE` passes the turn. */
export function makeMove(position: Position, move: Move): void {
  if (move === NO_MOVE) position.makeNull(undo);
  else position.make(move, undo);
}

/** As `makeMove`, on a new position. */
export function positionAfter(position: Position, move: Move): Position {
  const next = new Position();
  next.copyFrom(position);
  makeMove(next, move);
  return next;
}
