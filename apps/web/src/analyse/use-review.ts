import {
  currentReview,
  endOfLine,
  findOpening,
  type MoveReview,
  mainLine,
  reviewGame,
  stateAt,
  type WrittenReview,
} from "@ferz/api";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { DOWNLOAD_TIMEOUT_MS, inTime } from "../download-timeout";
import type { Task } from "../engine/run-task";
import { useTask } from "../engine/use-task";
import type { Study } from "./study";

export interface ReviewProgress {
  /** Of the main line's first moves: those reviewed so far, or those that no edit has changed since. */
  readonly moves: readonly MoveReview[];
  /** The length of the main line. */
  readonly plies: number;
  readonly failure?: JSX.Element;
}

/** Reviews the main line while the study asks for that. It starts again if the main line changes. */
export function useReview(
  { tree, isReviewing, review }: Study,
  onDone: (review: WrittenReview) => void,
): ReviewProgress {
  const fens = useMemo(() => [tree.root, ...mainLine(tree)].map(({ fen }) => fen), [tree]);
  const [found, setFound] = useState<readonly MoveReview[]>([]);
  const search: Task = async (engine, signal, extend) => {
    const naming = inTime(findOpening(stateAt(tree, endOfLine(tree)))).catch(() => undefined);
    const moves: MoveReview[] = [];
    signal.addEventListener("abort", () => setFound([]));
    // It ends with the last move, since `reviewGame` would wait for ever on a download of the names that hangs.
    await new Promise((resolve, reject) => {
      function onMove(move: MoveReview, done: number, total: number): void {
        extend();
        moves.push(move);
        setFound([...moves]);
        if (done === total) resolve(undefined);
      }
      reviewGame(tree, { engine, signal, onMove }).then(resolve, reject);
    });
    extend(DOWNLOAD_TIMEOUT_MS);
    const opening = await naming;
    if (!signal.aborted) onDone({ moves, opening });
  };
  // Threads race, so only a search on one gives the same verdicts twice.
  const failure = useTask(isReviewing ? search : undefined, [fens.join(), isReviewing], { threads: 1 });
  const known = isReviewing ? found : review?.moves;
  const moves = useMemo(() => (known ? currentReview(tree, known).moves : []), [tree, known]);
  return { moves, plies: fens.length - 1, failure };
}
