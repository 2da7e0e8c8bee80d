import { type Position, Undo } from "@ferz/board";
import { parseUciMove } from "@ferz/notation";
import type { ReportedScore } from "@ferz/types";
import { clamp, err, MATE, type Move, ok, type Result, type Score } from "@ferz/types";
import { type Info, parseInfo } from "@ferz/uci/client";
import { MAX_LABEL } from "./core/step";

/** A move that the engine has searched. */
export interface Candidate {
  readonly move: Move;
  /** For the side that makes it. */
  readonly score: Score;
  /** Whether the engine's line goes on without a capture or a promotion. */
  readonly isCalm: boolean;
}

const undo = new Undo();

/** Reads all that one search wrote. The error reads on from the engine's name. */
export function readCandidates(position: Position, lines: readonly string[]): Result<Candidate[], string> {
  const candidates: Candidate[] = [];
  for (const { score, pv = [] } of finalVariations(lines)) {
    const move = parseUciMove(position, pv[0]);
    if (move === undefined) return err(`suggested the illegal move ${pv[0]}`);
    if (score) candidates.push({ move, score: scoreOf(score), isCalm: isCalm(position, move, pv.at(1)) });
  }
  return candidates.length > 0 ? ok(candidates) : err("sent no line with a score and a move");
}

/** Best first. Reading backward spares parsing the earlier depths. */
function finalVariations(lines: readonly string[]): Info[] {
  const variations: Info[] = [];
  for (const line of lines.toReversed()) {
    const info = parseInfo(line);
    if (!info?.score || !info.pv?.length || info.bound) continue;
    variations.unshift(info);
    if ((info.multipv ?? 1) === 1) break;
  }
  return variations;
}

function scoreOf(score: ReportedScore): Score {
  if ("mate" in score) return score.mate > 0 ? MATE : -MATE;
  return clamp(Math.round(score.cp), -MAX_LABEL, MAX_LABEL);
}

function isCalm(position: Position, move: Move, replyText: string | undefined): boolean {
  if (replyText === undefined) return true;
  position.make(move, undo);
  const reply = parseUciMove(position, replyText);
  const calm = reply !== undefined && !position.inCheck() && position.isQuiet(reply);
  position.unmake(undo);
  return calm;
}
