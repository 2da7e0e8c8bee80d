import { applyMove, judgeRetry, type Move } from "@ferz/api";
import { formatMovetext, plyOfFen } from "@ferz/notation";
import { otherSide, Stepper } from "@ferz/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gesturesOf } from "../board/board-moves";
import { GameBoard } from "../board/game-board";
import { Action } from "../controls/action";
import { MoveInput } from "../controls/move-input";
import { extending, type Task } from "../engine/run-task";
import { useTask } from "../engine/use-task";
import { answerOf, type Stage } from "./answer";
import { type Card, stateBefore } from "./card";

interface ExerciseProps {
  readonly card: Card;
  /** As in "2 of 5". */
  readonly place: string;
  /** For each try. A hint or a look at the solution is a failure too. */
  readonly onResult: (isSolved: boolean) => void;
  readonly onNext: () => void;
  readonly onFinish: () => void;
}

/** One mistake to try again. */
export function Exercise({ card, place, onResult, onNext, onFinish }: ExerciseProps): JSX.Element {
  const { mistake, names } = card;
  const before = useMemo(() => stateBefore(card), [card]);
  const [{ stage, step }, setView] = useState<{ stage: Stage; step?: number }>({ stage: { kind: "asked" } });
  const [bottom, setBottom] = useState(mistake.mover);
  const { tone = "", headline, detail, line, ply, arrows } = answerOf(mistake, stage);
  const shown = step ?? ply;
  const state = useMemo(
    () => line.slice(0, shown).reduce((state, { san }) => applyMove(state, san).state, before),
    [stage, shown],
  );
  const moves = useMemo(() => (shown === 0 ? gesturesOf(before) : []), [shown]);

  // On a phone it may have scrolled under the board.
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void status.current?.scrollIntoView({ block: "nearest" }), [stage]);

  const judging: Task | undefined =
    stage.kind === "judging"
      ? async (engine, signal, extend) => {
          const options = { engine: extending(engine, extend), signal };
          const retry = await judgeRetry(before, mistake, stage.move.uci, options);
          if (signal.aborted) return;
          setView({ stage: { kind: "judged", retry } });
          onResult(retry.passes);
        }
      : undefined;
  // On one thread, as the review was.
  const failure = useTask(judging, [stage], { threads: 1 });

  /** Always in the position of the mistake, so that another try can be typed straight after a refutation. */
  function play(tried: Move | string): string | undefined {
    const { state: after, error } = applyMove(before, tried);
    if (!error && after.lastMove) setView({ stage: { kind: "judging", move: after.lastMove } });
    return error;
  }

  const reveal = (kind: "hinted" | "shown") => (): void => {
    setView({ stage: { kind } });
    onResult(false);
  };
  const isDone = tone === "right" || stage.kind === "shown";
  return (
    <main class="practice">
      <GameBoard
        state={state}
        bottom={bottom}
        names={names}
        arrows={shown === ply ? arrows : []}
        moves={moves}
        onMove={play}
      />
      <aside class="card panel">
        {failure ?? (
          <div class={`status ${tone}`} role="status" ref={status}>
            <h2>{headline}</h2>
            <p>{detail}</p>
          </div>
        )}
        <div class="actions">
          <Action
            icon="back"
            label="Try again"
            shortcut="t"
            onClick={line.length > 0 ? () => setView({ stage: { kind: "asked" } }) : undefined}
          />
          <Action icon="hint" label="Hint" shortcut="h" onClick={isDone ? undefined : reveal("hinted")} />
          <Action icon="flag" label="Solution" shortcut="s" onClick={reveal("shown")} />
          <Action icon="next" label={isDone ? "Next" : "Skip"} shortcut="n" onClick={onNext} />
          <Action icon="close" label="End" shortcut="e" onClick={onFinish} />
        </div>
        <Stepper
          ply={shown}
          plies={line.length}
          onPick={(step) => setView({ stage, step })}
          onFlip={() => setBottom(otherSide(bottom))}
        />
        <p class="answer">{line.length > 1 && formatMovetext({ moves: [...line] }, plyOfFen(before.fen))}</p>
        <p class="muted">Mistake {place}</p>
        <MoveInput state={state} onMove={play} />
      </aside>
    </main>
  );
}
