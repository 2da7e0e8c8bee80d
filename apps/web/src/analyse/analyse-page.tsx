import { applyMove, countVariations, type GameState, type Move, stateAt } from "@ferz/api";
import { endOfLine, nodeAt, type Path } from "@ferz/notation";
import { type Arrow, otherSide, type Pen, Stepper, useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { gesturesOf } from "../board/board-moves";
import { ClockFace } from "../board/clock-face";
import { GameBoard } from "../board/game-board";
import { arrowsOf } from "../board/tactic-arrows";
import { FenField } from "../controls/fen-field";
import { MoveInput } from "../controls/move-input";
import { counted } from "../counted";
import { type Card, cardsOf } from "../practice/card";
import type { Autosaved } from "../storage/autosaved";
import { EditTools } from "./edit-tools";
import { withLine, withShape } from "./edits";
import { FileControls } from "./file-controls";
import { FileReview } from "./file-review";
import { EvaluationBar, Lines } from "./lines";
import {
  intoVariation,
  nextVariation,
  outOfVariation,
  pathTo,
  previousVariation,
  sharedPlies,
} from "./navigation";
import { OpeningName } from "./opening-name";
import { Review } from "./review";
import { clockAt, isDrafted, playersOf, type Study, shapesOf, variationReview } from "./study";
import { Toolbar } from "./toolbar";
import { TreeView } from "./tree-view";
import { useLines } from "./use-lines";
import { useReview } from "./use-review";
import { useThreat } from "./use-threat";
import { Verdict } from "./verdict";
import type { Workspace } from "./workspace";

interface AnalysePageProps {
  readonly analysis: Autosaved<Workspace>;
  readonly onSetUp: (state: GameState) => void;
  readonly onPlayOn: (state: GameState) => void;
  readonly onPractise: (cards: readonly Card[]) => void;
}

export function AnalysePage({ analysis, onSetUp, onPlayOn, onPractise }: AnalysePageProps): JSX.Element {
  const workspace = analysis.current.value;
  const { study, bottom, file } = workspace;
  const { tree, path, isReviewing } = study;
  const node = nodeAt(tree, path);
  // A comment or a drawing makes a new tree, but must not make the engine start again.
  const state = useMemo(() => stateAt(tree, path), [tree.root.fen, tree.chess960, node.fen, path.join()]);
  const moves = useMemo(() => gesturesOf(state), [state]);
  const [isEngineOn, setEngineOn] = useState(true);
  const [showsThreat, setShowsThreat] = useState(false);
  const [pen, setPen] = useState<Pen>();

  const browse = (study: Study): void => void analysis.browse({ ...workspace, study });
  const show = (path?: Path): void => path && browse({ ...study, path });
  const change = (next: Study): void =>
    next.tree === tree && !isDrafted(next)
      ? browse(next)
      : void analysis.change({ ...workspace, study: next });

  function play(move: Move | string): string | undefined {
    const { state: after, error } = applyMove(state, move);
    if (!error) change(withLine(study, [after.lastMove?.uci ?? ""]));
    return error;
  }

  const review = useReview(analysis);
  const reviewedPath = review.moves.map(() => 0);
  const fork = sharedPlies(path, reviewedPath);
  const reviewedPly = fork === path.length ? fork : undefined;
  const moveReview = reviewedPly ? review.moves[reviewedPly - 1] : variationReview(study);
  // The engine does one thing at a time.
  const isEngineFree = review.note === undefined;
  const threat = useThreat(state, showsThreat, isEngineFree);
  const { lines, failure } = useLines(state, isEngineOn && isEngineFree && !threat.isSearching);

  useKeys({
    ArrowDown: () => show(nextVariation(tree, path)),
    ArrowUp: () => show(previousVariation(path)),
    "Shift+ArrowRight": () => show(intoVariation(tree, path)),
    "Shift+ArrowLeft": () => show(outOfVariation(path)),
  });

  // A tactic is what the last move allows, or else what the next one misses. The engine's arrows would hide it.
  const missed = reviewedPly === undefined ? undefined : review.moves[reviewedPly]?.missed;
  const tactic = arrowsOf(showsThreat ? threat.threat : moveReview?.arrows?.length ? moveReview : missed);
  const choices = (lines?.lines ?? []).flatMap(({ moves: [move] }, rank): Arrow[] =>
    move ? [{ ...move, kind: rank === 0 ? "best" : "other" }] : [],
  );
  const arrows: Arrow[] = [...shapesOf(node), ...(tactic.length > 0 ? tactic : choices)];
  if (moveReview?.judgement) arrows.push({ ...moveReview.best.moves[0], kind: "better" });

  const leftOut = useMemo(
    () => (study.review ? countVariations(tree) - (study.review.variations?.length ?? 0) : 0),
    [tree, study.review],
  );
  const reviewVariations = (): void =>
    void analysis.browse({ ...workspace, withVariations: true, study: { ...study, isReviewing: true } });

  const names = playersOf(tree.tags);
  const line = endOfLine(tree, path);
  return (
    <main class="analyse">
      <GameBoard
        state={state}
        bottom={bottom}
        names={names}
        clockOf={(side) => {
          const left = clockAt(tree, path, side);
          return left !== undefined && <ClockFace side={side} left={left} />;
        }}
        arrows={arrows}
        moves={moves}
        onMove={play}
        pen={pen}
        onDraw={(shape) => change(withShape(study, shape))}
      >
        <EvaluationBar line={lines?.lines[0] ?? moveReview?.after} isOn={isEngineOn} bottom={bottom} />
      </GameBoard>
      <aside class="card panel">
        {failure ?? review.failure ?? threat.failure}
        <Toolbar
          study={study}
          state={state}
          onOpen={analysis.open}
          onToggleReview={() => browse({ ...study, isReviewing: !isReviewing })}
          onSetUp={onSetUp}
          onPlayOn={onPlayOn}
        />
        <Stepper
          ply={path.length}
          plies={line.length}
          onPick={(ply) => show(line.slice(0, ply))}
          onFlip={() => analysis.browse({ ...workspace, bottom: otherSide(bottom) })}
        />
        <FileControls analysis={analysis} workspace={workspace} />
        <Lines
          state={state}
          analysis={lines}
          note={review.note}
          isOn={isEngineOn}
          onToggle={() => setEngineOn(!isEngineOn)}
          threat={threat.words}
          onToggleThreat={() => setShowsThreat(!showsThreat)}
          onAdd={(moves) => change(withLine(study, moves))}
        />
        <TreeView tree={tree} current={node} onPick={(picked) => show(pathTo(tree, picked))} />
        <EditTools study={study} onChange={change} pen={pen} onPen={setPen} />
        <MoveInput state={state} onMove={play} />
      </aside>
      <aside class="card details">
        {file && (
          <FileReview workspace={workspace} file={file} onBrowse={analysis.browse} onPractise={onPractise} />
        )}
        <OpeningName
          tree={tree}
          path={review.moves.length > 0 && reviewedPly !== undefined ? reviewedPath : path}
        />
        {(isReviewing || study.review) && review.plies > 0 && (
          <Review
            progress={review}
            isOutdated={!isReviewing && review.moves.length < review.plies}
            ply={reviewedPly}
            fork={fork}
            names={names}
            onPick={(ply) => show(reviewedPath.slice(0, ply))}
            onPractise={
              isReviewing ? undefined : (side) => onPractise(cardsOf({ tree, moves: review.moves }, side))
            }
          />
        )}
        {moveReview?.judgement && <Verdict review={moveReview} study={study} onChange={change} />}
        {leftOut > 0 && !isReviewing && (
          <p class="row left-out">
            <span class="muted">The review left out {counted(leftOut, "variation")}.</span>
            <button type="button" class="button" onClick={reviewVariations}>
              Include
            </button>
          </p>
        )}
        <FenField fen={state.fen} />
      </aside>
    </main>
  );
}
