// What is said and shown at each stage of an exercise.
import { hintFor, type MoveReview, type NotatedMove, type Retry } from "@ferz/api";
import { type Arrow, sideName } from "@ferz/ui";
import { arrowsOf } from "../board/tactic-arrows";

export type Stage =
  | { readonly kind: "asked" | "hinted" | "shown" }
  | { readonly kind: "judging"; readonly move: NotatedMove }
  | { readonly kind: "judged"; readonly retry: Retry };

export interface Answer {
  readonly tone?: "thinking" | "right" | "wrong";
  readonly headline: string;
  readonly detail?: string;
  /** From the position of the mistake. */
  readonly line: readonly NotatedMove[];
  /** Where in the line the board starts, and the arrows belong. */
  readonly ply: number;
  readonly arrows?: readonly Arrow[];
}

const SHOWN_PLIES = 6;

export function answerOf(mistake: MoveReview, stage: Stage): Answer {
  const { mover, move, best, missed, reason = "" } = mistake;
  const question = { headline: `Find a better move for ${sideName(mover)}`, line: [], ply: 0 };
  switch (stage.kind) {
    case "asked":
      return { ...question, detail: `The game went ${move.san}.` };
    case "hinted": {
      const { square, text } = hintFor(mistake);
      const arrows: Arrow[] = [{ from: square, to: square, kind: "green" }];
      return { ...question, headline: `Move the piece on ${square}`, detail: text, arrows };
    }
    case "shown":
      return {
        headline: `${best.moves[0].san} was best`,
        detail: `The game went ${move.san}. ${reason}`,
        line: missed?.moves ?? best.moves.slice(0, SHOWN_PLIES),
        ply: 0,
        arrows: [
          { ...best.moves[0], kind: "better" },
          ...arrowsOf(missed).filter(({ kind }) => kind !== "red"),
        ],
      };
    case "judging":
      return { tone: "thinking", headline: `Checking ${stage.move.san}`, line: [stage.move], ply: 1 };
    case "judged":
      return stage.retry.passes ? praiseOf(stage.retry, best.moves[0]) : refutationOf(stage.retry);
  }
}

const praiseOf = ({ move, after }: Retry, best: NotatedMove): Answer => ({
  tone: "right",
  headline: `${move.san} is right`,
  detail: move.uci === best.uci ? "It is the best move." : `It is about as good as ${best.san}.`,
  line: [move, ...after.moves].slice(0, SHOWN_PLIES),
  ply: 1,
});

function refutationOf(retry: Retry): Answer {
  const { move, reason, refutation = [], missed, arrows = [] } = retry;
  // A reason that names what was missed would give the solution away.
  const spoils = missed && reason?.includes(missed.moves[0].san);
  return {
    tone: "wrong",
    headline: `${move.san} is not good enough`,
    detail: spoils ? "There is more to be won here." : reason,
    line: [move, ...refutation],
    ply: 1,
    arrows: arrowsOf({ arrows }),
  };
}
