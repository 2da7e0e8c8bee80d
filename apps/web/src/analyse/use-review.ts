import { findOpening, type MoveReview, type Opening, reviewMoves, stateAt } from "@ferz/api/internal";
import { endOfLine, mainLine } from "@ferz/notation";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Task } from "../engine/run-task";
import { useTask } from "../engine/use-task";
import type { Study } from "./study";

/** In nodes, so that a slow device gives as good a review as a fast one. */
const REVIEW_NODES = 200_000;
/** Allowed for the download, before the engine is taken to have fallen silent. */
const OPENING_NAMES_MS = 60_000;

export interface ReviewProgress {
  /** One for each move reviewed so far. */
  readonly moves: readonly MoveReview[];
  readonly plies: number;
  readonly failure?: JSX.Element;
}

/** Reviews the main line while the study asks for that. It starts again if the main line changes. */
export function useReview(
  { tree, isReviewing, review }: Study,
  onDone: (review: readonly MoveReview[], opening?: Opening) => void,
): ReviewProgress {
  const fens = useMemo(() => [tree.root, ...mainLine(tree)].map(({ fen }) => fen), [tree]);
  const [moves, setMoves] = useState<readonly MoveReview[]>([]);
  const search: Task = async (engine, signal, extend) => {
    const last = stateAt(tree, endOfLine(tree));
    // A list that cannot be downloaded must not cost the review.
    const opening = findOpening(last).catch(() => undefined);
    const found: MoveReview[] = [];
    signal.addEventListener("abort", () => setMoves([]));
    for await (const move of reviewMoves(engine, last, {
      nodes: REVIEW_NODES,
      signal,
    })) {
      extend();
      found.push(move);
      setMoves([...found]);
    }
    extend(OPENING_NAMES_MS);
    const named = await opening;
    if (!signal.aborted) onDone(found, named);
  };
  const failure = useTask(isReviewing ? search : undefined, [fens.join(), isReviewing]);
  if (isReviewing) return { moves, plies: fens.length - 1, failure };
  return { moves: review?.moves ?? [], plies: review?.moves.length ?? 0 };
}
