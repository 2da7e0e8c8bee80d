// What calculation says of a move, and how hard its refutation is to see.
import type { Position } from "@ferz/board/core";
import {
  abs,
  destination,
  distance,
  div,
  isMate,
  type Move,
  min,
  NO_MOVE,
  origin,
  pliesToMate,
  Role,
  rankOf,
  type Score,
  seenBy,
} from "@ferz/types/core";
import { bit, note, notePair, ROLES_OR_NONE, SIGNED_BANDS, SIZE_BANDS, signedBand, sizeBand } from "./cue";
import { bestBy, Look, moves, replyTo, scoreBy, threatOf } from "./scores";

export const MATE_KINDS = 7;

/** Rises like the chance of a win, from -500 to 500, and is near the score itself when that is small. */
export function prospectOf(score: Score): i32 {
  return div(500 * score, abs(score) + 400);
}

/** 0 for no mate; then ours in one move, in two and in more; then theirs. */
export function mateKind(score: Score): i32 {
  if (!isMate(score)) return 0;
  const length = (pliesToMate(score) + 1) >> 1;
  return min(length, 3) + 3 * bit(score < 0);
}

export function noteCalculation(position: Position, index: i32): void {
  for (let look = Look.Glance; look <= Look.Deep; look++) {
    const score = scoreBy(look, index);
    note(sizeBand(scoreBy(look, bestBy(look)) - score), SIZE_BANDS);
    note(rankBand(look, score), 8);
  }
  const deep = scoreBy(Look.Deep, index);
  note(sizeBand(prospectOf(scoreBy(Look.Deep, bestBy(Look.Deep))) - prospectOf(deep)), SIZE_BANDS);
  note(signedBand(deep), SIGNED_BANDS);
  note(mateKind(deep), MATE_KINDS);
  note(
    isMate(threatOf(index) + scoreBy(Look.Glance, index)) ? SIZE_BANDS : sizeBand(threatOf(index)),
    SIZE_BANDS + 1,
  );
  noteReply(position, moves.at(index), replyTo(index));
}

/** How many moves score more: each count up to 3, and then in widening bands. */
function rankBand(look: Look, score: Score): i32 {
  let better = 0;
  for (let i = 0; i < moves.length; i++) better += bit(scoreBy(look, i) > score);
  return better < 4 ? better : 4 + bit(better >= 6) + bit(better >= 9) + bit(better >= 15);
}

/** Long moves and backward ones are overlooked. */
function noteReply(position: Position, move: Move, reply: Move): void {
  const us = position.turn;
  const from = origin(reply);
  const to = destination(reply);
  const takesMover = to === destination(move);
  const role = reply === NO_MOVE ? Role.None : position.roleAt(from);
  const victim =
    reply === NO_MOVE || to === origin(move) ? Role.None : position.roleAt(takesMover ? origin(move) : to);
  const isRetreat = rankOf(seenBy(us, to)) > rankOf(seenBy(us, from));
  notePair(victim, ROLES_OR_NONE, bit(takesMover), 2);
  notePair(role, ROLES_OR_NONE, bit(isRetreat) + 2 * bit(distance(from, to) > 2), 4);
}
