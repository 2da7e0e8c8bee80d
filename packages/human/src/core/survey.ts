// Lists the cues of the root: the position's, and then as many for each move.
import { position, scoreAfterPass, wasStopped } from "@ferz/search/core";
import {
  countOnes,
  destination,
  isMate,
  type Move,
  max,
  NO_MOVE,
  opposite,
  Role,
  type Score,
  seenBy,
} from "@ferz/types/core";
import { before, noteAppearance } from "./board-cues";
import {
  bit,
  clearCues,
  cueCount,
  nextRow,
  note,
  notePair,
  ROLES_OR_NONE,
  rewindTo,
  SIGNED_BANDS,
  SIZE_BANDS,
  signedBand,
  sizeBand,
} from "./cue";
import { MATE_KINDS, mateKind, noteCalculation } from "./score-cues";
import { bestBy, Look, moves, scoreBy, takeLooks } from "./scores";
import { dearestOf, past } from "./situation";

/** Our score if we could pass. */
let passScore: Score = 0;

export function beginSurvey(
  plies: i32,
  theirLast: Move,
  victim: Role,
  ourLast: Move,
  ourEarlier: Move,
): void {
  moves.clear();
  past.plies = plies;
  past.theirLast = theirLast;
  past.victim = victim;
  past.ourLast = ourLast;
  past.ourEarlier = ourEarlier;
}

export function addSurveyed(move: Move): void {
  moves.add(move);
}

export function scoreSurveyed(): void {
  takeLooks();
  passScore = position.inCheck() ? 0 : scoreAfterPass();
  if (position.inCheck() || wasStopped()) passScore = scoreBy(Look.Captures, bestBy(Look.Captures));
}

export function surveyedScore(index: i32): Score {
  return scoreBy(Look.Deep, index);
}

/** Returns how many of the cues are the position's. */
export function listCues(): i32 {
  clearCues();
  before.survey(position, position.turn);
  notePosition();
  const shared = cueCount();
  const firstMoveRow = nextRow();
  for (let i = 0; i < moves.length; i++) {
    rewindTo(firstMoveRow);
    noteAppearance(position, moves.at(i));
    noteCalculation(position, i);
  }
  return shared;
}

function notePosition(): void {
  const us = position.turn;
  const them = opposite(us);
  const best = scoreBy(Look.Deep, bestBy(Look.Deep));
  const urgency = max(0, scoreBy(Look.Captures, bestBy(Look.Captures)) - passScore);
  const lastMoved = past.theirLast === NO_MOVE ? Role.None : position.roleAt(destination(past.theirLast));
  // A position that was set up may claim to be at move one.
  const plies = max(past.plies, 3 * (32 - countOnes(position.occupied())));
  note(plies < 8 ? plies : plies < 40 ? 6 + (plies >> 2) : 14 + (plies >> 4), 21);
  notePair(countOnes(position.occupied()) >> 2, 9, bit(position.inCheck()), 2);
  note(position.halfmoves >> 2, 8);
  note(signedBand(best), SIGNED_BANDS);
  note(mateKind(best), MATE_KINDS);
  note(isMate(passScore) ? SIZE_BANDS : sizeBand(urgency), SIZE_BANDS + 1);
  notePair(lastMoved, ROLES_OR_NONE, past.victim, ROLES_OR_NONE);
  note(dearestOf(position, before.ourEndangered), ROLES_OR_NONE);
  note(dearestOf(position, before.theirEndangered), ROLES_OR_NONE);
  note(seenBy(us, position.kingOf(us)), 64);
  note(seenBy(us, position.kingOf(them)), 64);
  for (let role = Role.Knight; role <= Role.Queen; role++)
    notePair(countOnes(position.pieces(us, role)), 3, countOnes(position.pieces(them, role)), 3);
}
