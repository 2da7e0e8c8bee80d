import {
  currentReview,
  endOfLine,
  findOpening,
  type GameTree,
  type MoveReview,
  mainLine,
  stateAt,
  type WrittenReview,
} from "@ferz/api";
import { reviewMoves } from "@ferz/api/review";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DOWNLOAD_TIMEOUT_MS, inTime } from "../download-timeout";
import { extending, type Task } from "../engine/run-task";
import { useTask } from "../engine/use-task";
import type { Autosaved } from "../storage/autosaved";
import { reviewed } from "./edits";
import { firstUnreviewed, studyAt, withStudyAt } from "./file-games";
import type { Study } from "./study";
import type { Workspace } from "./workspace";

export interface ReviewProgress {
  /** Of the main line's first moves: those reviewed so far, or those that no edit has changed since. */
  readonly moves: readonly MoveReview[];
  /** The length of the main line. */
  readonly plies: number;
  /** What the engine is reviewing, which may be another game of the file. */
  readonly note?: string;
  readonly failure?: JSX.Element;
}

/**
 * Reviews the game on the board while it asks for that, and else the file's games, one by one, while the file does.
 * Each is stored as it ends, and starts again if its main line changes.
 */
export function useReview(analysis: Autosaved<Workspace>): ReviewProgress {
  const workspace = analysis.current.value;
  const { study, file, withVariations } = workspace;
  const index = useMemo(
    () =>
      study.isReviewing ? (file?.index ?? 0) : file?.isReviewing ? firstUnreviewed(workspace) : undefined,
    [study, file, withVariations],
  );
  useLayoutEffect(() => {
    if (file?.isReviewing && index === undefined)
      analysis.browse({ ...workspace, file: { ...file, isReviewing: false } });
  });

  const tree = index === undefined ? undefined : studyAt(workspace, index)?.tree;
  const fens = useMemo(() => (tree ? [tree.root, ...mainLine(tree)].map(({ fen }) => fen) : []), [tree]);
  const [found, setFound] = useState<readonly MoveReview[]>([]);
  function store(review: WrittenReview, index = 0): void {
    const latest = analysis.current.value;
    analysis.change(withStudyAt(latest, index, reviewed(studyAt(latest, index) as Study, review)));
  }
  const task = tree && reviewTask(tree, withVariations, setFound, (review) => store(review, index));
  // Threads race, so only a search on one gives the same verdicts twice.
  const failure = useTask(task, [file?.source, index, fens.join(), withVariations], { threads: 1 });

  const known = study.isReviewing ? found : study.review?.moves;
  const moves = useMemo(() => (known ? currentReview(study.tree, known).moves : []), [study.tree, known]);
  const plies = useMemo(() => mainLine(study.tree).length, [study.tree]);
  const game = study.isReviewing ? "Reviewing" : `Game ${(index ?? 0) + 1}`;
  const isPastMainLine = withVariations && found.length === fens.length - 1;
  const note = tree && `${game}: ${isPastMainLine ? "variations" : `${found.length} of ${fens.length - 1}`}`;
  return { moves, plies, note, failure };
}

function reviewTask(
  tree: GameTree,
  variations: boolean | undefined,
  onProgress: (moves: readonly MoveReview[]) => void,
  onDone: (review: WrittenReview) => void,
): Task {
  return async (engine, signal, extend) => {
    const naming = inTime(findOpening(stateAt(tree, endOfLine(tree)))).catch(() => undefined);
    const moves: MoveReview[] = [];
    signal.addEventListener("abort", () => onProgress([]));
    function onMove(move: MoveReview): void {
      moves.push(move);
      onProgress([...moves]);
    }
    const review = await reviewMoves(tree, { engine: extending(engine, extend), signal, variations, onMove });
    extend(DOWNLOAD_TIMEOUT_MS);
    const opening = await naming;
    if (!signal.aborted) onDone({ moves, variations: variations ? review.variations : undefined, opening });
  };
}
