import type { Position } from "@ferz/board";
import { couldMate, type DrawReason, type Outcome } from "@ferz/movegen";
import { Color, colorName, opposite } from "@ferz/types";
import { describeFault, type EngineFault } from "@ferz/uci/client";
import type { Ending, Fault, GameResult } from "../record/game";
import { printable } from "./printable";

export const DRAW = "1/2-1/2";

export const winFor = (winner: Color): GameResult => (winner === Color.White ? "1-0" : "0-1");

const DRAW_REASONS: Record<DrawReason, string> = {
  stalemate: "Draw by stalemate",
  "insufficient-material": "Draw by insufficient material",
  "threefold-repetition": "Draw by threefold repetition",
  "fifty-moves": "Draw by the fifty-move rule",
};

export function naturalEnding(outcome: Outcome): Ending {
  return outcome.kind === "checkmate"
    ? {
        result: winFor(outcome.winner),
        termination: "checkmate",
        reason: `${colorName(outcome.winner)} mates`,
      }
    : { result: DRAW, termination: outcome.kind, reason: DRAW_REASONS[outcome.kind] };
}

/** `deed` reads on from "White" or "Black". */
export function forfeit(culprit: Color, termination: Fault, deed: string): Ending {
  return {
    result: winFor(opposite(culprit)),
    termination,
    reason: printable(`${colorName(culprit)} ${deed}`),
    culprit: culprit === Color.White ? "white" : "black",
  };
}

export function breakdown(culprit: Color, fault: EngineFault): Ending {
  const termination = fault.kind === "silence" || fault.kind === "endless-output" ? fault.kind : "crash";
  return forfeit(culprit, termination, describeFault(fault));
}

/** The mover's flag has fallen. `overrun` is unknown if it never moved. */
export function flagFall(position: Position, overrun?: number): Ending {
  const detail = overrun === undefined ? "with no move sent" : `by ${Math.ceil(overrun)} ms`;
  const forfeited = forfeit(position.turn, "time-forfeit", `oversteps the time ${detail}`);
  const loss = overrun === undefined ? { ...forfeited, hung: true } : forfeited;
  const opponent = opposite(position.turn);
  return couldMate(position, opponent)
    ? loss
    : { ...loss, result: DRAW, reason: `${loss.reason}, but ${colorName(opponent)} cannot mate` };
}
