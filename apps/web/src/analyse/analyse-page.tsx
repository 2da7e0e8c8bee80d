import { applyMove, createInitialGameState, type Move } from "@ferz/api";
import { annotateTree, formatScore, JUDGEMENT_MARKS, type MoveReview } from "@ferz/api/internal";
import { formatPgn, formatTree, type PgnContent, readPgn, tagOf, treeOfPgn } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { type Arrow, type ListedMove, MoveList, otherSide, type Side, Stepper, sideName } from "@ferz/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, MoveInput } from "../controls";
import { Table } from "../table";
import { EvaluationBar, Lines } from "./lines";
import { OpenDialog } from "./open-dialog";
import { Remark, ReviewChart } from "./review";
import { branchPly, type Study, studyOfState, withMove, withSideLine } from "./study";
import { useLines, useReview } from "./use-analysis";
import { useShelf } from "./use-shelf";

interface AnalysePageProps {
  readonly study: Study;
  readonly onChange: (study: Study) => void;
  readonly reviewAtOnce: boolean;
  readonly firstBottom: Side;
}

export function AnalysePage({ study, onChange, reviewAtOnce, firstBottom }: AnalysePageProps): JSX.Element {
  const { pgn, game, line, ply } = study;
  const [state, plies, branch] = [line[ply], game.length - 1, branchPly(study)];
  const [bottom, setBottom] = useState(firstBottom);
  const [isEngineOn, setEngineOn] = useState(true);
  const [isOpening, setOpening] = useState(false);
  const review = useReview(game[plies], reviewAtOnce);
  // The engine does one thing at a time.
  const showsLines = isEngineOn && !review.isRunning;
  const { analysis, failure } = useLines(state, showsLines);
  const shelf = useShelf(onChange);

  const names = { white: nameOf(pgn, "white"), black: nameOf(pgn, "black") };
  const reviewOf = (ply: number): MoveReview | undefined =>
    ply <= branch ? review.moves[ply - 1] : undefined;
  const isReviewed = plies > 0 && review.moves.length === plies;
  const showPly = (ply: number): void => onChange({ ...study, ply });
  const showGame = (ply: number): void => onChange({ ...study, line: game, ply });
  const play = (move: Move): void => onChange(withMove(study, applyMove(state, move).state));

  const arrows = (analysis?.lines ?? []).flatMap(({ moves: [move] }, rank): Arrow[] =>
    move ? [{ ...move, kind: rank === 0 ? "best" : "other" }] : [],
  );
  const missed = reviewOf(ply)?.judgement && reviewOf(ply)?.best.moves[0];
  if (missed) arrows.push({ ...missed, kind: "better" });

  function open(text: string): string | undefined {
    const fault = shelf.open(text);
    if (!fault) setOpening(false);
    return fault;
  }

  function clear(): void {
    shelf.clear();
    onChange(studyOfState(createInitialGameState()));
  }

  return (
    <main class="analyse">
      <Table state={state} bottom={bottom} names={names} arrows={arrows} onMove={play}>
        <EvaluationBar line={analysis?.lines[0] ?? reviewOf(ply)?.after} isOn={isEngineOn} bottom={bottom} />
      </Table>
      <aside class="card panel">
        {failure ?? review.failure}
        <div class="actions">
          <Action icon="open" label="Open" shortcut="o" onClick={() => setOpening(true)} />
          {review.isRunning ? (
            <Action icon="close" label="Stop" shortcut="r" onClick={review.cancel} />
          ) : (
            <Action icon="graph" label="Review" shortcut="r" onClick={plies > 0 ? review.start : undefined} />
          )}
          <Action
            icon="save"
            label="Export PGN"
            shortcut="e"
            onClick={() => download(withSideLine(study, pgn), isReviewed ? review.moves : [])}
          />
          <Action icon="plus" label="New board" onClick={clear} />
        </div>
        {shelf.controls}
        <Lines
          state={state}
          analysis={analysis}
          isOn={isEngineOn}
          onToggle={() => setEngineOn(!isEngineOn)}
          onMove={play}
        />
        {(review.isRunning || isReviewed) && (
          <ReviewChart
            moves={review.moves}
            plies={plies}
            ply={ply <= branch ? ply : undefined}
            names={names}
            onPick={showGame}
          />
        )}
        <MoveList
          startFen={line[0].fen}
          moves={line.flatMap(({ lastMove }, ply) => (lastMove ? listed(lastMove.san, reviewOf(ply)) : []))}
          ply={ply}
          onPick={showPly}
        />
        {ply <= branch && <Remark review={reviewOf(ply)} comments={(pgn.moves[ply - 1] ?? pgn).comments} />}
        {line !== game && (
          <button type="button" class="button" onClick={() => showGame(branch)}>
            Leave the side line
          </button>
        )}
        <Stepper
          ply={ply}
          plies={line.length - 1}
          onPick={showPly}
          onFlip={() => setBottom(otherSide(bottom))}
        />
        <MoveInput state={state} onMove={(next) => onChange(withMove(study, next))} />
      </aside>
      {isOpening && <OpenDialog onOpen={open} onClose={() => setOpening(false)} />}
    </main>
  );
}

const nameOf = (pgn: PgnContent, side: Side): string =>
  tagOf(pgn, side)?.replace(/^\?$/, "") || sideName(side);

function listed(san: string, review?: MoveReview): ListedMove {
  const mark = review?.judgement && { glyph: JUDGEMENT_MARKS[review.judgement], tone: review.judgement };
  return { san, mark, note: review && formatScore(review.after) };
}

function download(pgn: PgnContent, reviews: readonly MoveReview[]): void {
  const { tree } = unwrap(treeOfPgn(unwrap(readPgn(formatPgn(pgn))[0])));
  const href = `data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(formatTree(annotateTree(tree, reviews)).toWellFormed())}`;
  Object.assign(document.createElement("a"), { href, download: "game.pgn" }).click();
}
