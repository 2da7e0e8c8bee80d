import { type MoveReview, reviewMoves, stateAt } from "@ferz/api/internal";
import { endOfLine, mainLine } from "@ferz/notation";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Task } from "../engine/run-task";
import { useTask } from "../engine/use-task";
import type { Study } from "./study";

/** In nodes, so that a slow device gives as good a review as a fast one. */
const REVIEW_NODES = 200_000;

export interface ReviewProgress {
  /** One for each move reviewed so far. */
  readonly moves: readonly MoveReview[];
  readonly plies: number;
  readonly failure?: JSX.Element;
}

/** Reviews the main line while the study asks for that. It starts again if the main line changes. */
export function useReview(
  { tree, isReviewing, review = [] }: Study,
  onDone: (review: readonly MoveReview[]) => void,
): ReviewProgress {
  const fens = useMemo(() => [tree.root, ...mainLine(tree)].map(({ fen }) => fen), [tree]);
  const [moves, setMoves] = useState<readonly MoveReview[]>([]);
  const search: Task = async (engine, signal, extend) => {
    const found: MoveReview[] = [];
    signal.addEventListener("abort", () => setMoves([]));
    for await (const move of reviewMoves(engine, stateAt(tree, endOfLine(tree)), {
      nodes: REVIEW_NODES,
      signal,
    })) {
      extend();
      found.push(move);
      setMoves([...found]);
    }
    if (!signal.aborted) onDone(found);
  };
  const failure = useTask(isReviewing ? search : undefined, [fens.join(), isReviewing]);
  return isReviewing ? { moves, plies: fens.length - 1, failure } : { moves: review, plies: review.length };
}
