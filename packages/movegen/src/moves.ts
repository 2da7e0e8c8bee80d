import { Position, Undo } from "@ferz/board";
import type { Move } from "@ferz/types";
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

/** A new position. Unchecked: the move must be legal, as those from `legalMoves` and the parsers are. */
export function positionAfter(position: Position, move: Move): Position {
  const next = new Position();
  next.copyFrom(position);
  next.make(move, undo);
  return next;
}
