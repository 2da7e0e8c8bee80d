import { applyMove, type GameState, type Move } from "@ferz/api";
import { statesOf } from "@ferz/api/internal";
import { MoveList, otherSide, type Side, Stepper } from "@ferz/ui";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { gesturesOf, premovesOf } from "../board/board-moves";
import { GameBoard } from "../board/game-board";
import { Action } from "../controls/action";
import { Dialog } from "../controls/dialog";
import { MoveInput } from "../controls/move-input";
import { useObserved } from "../observable";
import type { Autosaved } from "../storage/autosaved";
import { ClockFace } from "./clock-face";
import { type Match, matchEnding, namesOf, newMatch, takeBack, withMove } from "./match";
import { NewGameDialog } from "./new-game-dialog";
import { Settings } from "./settings";
import { Status } from "./status";
import { useClock } from "./use-clock";
import { type Hint, useHint, useOpponent } from "./use-opponent";
import { usePremove } from "./use-premove";

interface PlayPageProps {
  readonly game: Autosaved<Match>;
  readonly onAnalyse: (withReview: boolean) => void;
}

export function PlayPage({ game, onAnalyse }: PlayPageProps): JSX.Element {
  const match = useClock(useObserved(game.current), game.change);
  const states = useMemo(() => statesOf(match.state), [match.state]);
  const [flipped, setFlipped] = useState(false);
  const [lookBack, setLookBack] = useState<{ match: Match; ply: number }>();
  const [dialog, setDialog] = useState<"resign" | "new game">();
  const failure = useOpponent(match, game.change);
  const hint = useHint(match);
  const [premove, queue] = usePremove(match, game.change);

  const plies = states.length - 1;
  const ply = lookBack?.match === match ? lookBack.ply : plies;
  const isOver = matchEnding(match) !== undefined;
  const isPlayersTurn = match.state.turn === match.player;
  const refusal = refusalOf(match, ply < plies);
  const moves = useMemo(
    () => (isOver || ply < plies ? [] : (isPlayersTurn ? gesturesOf : premovesOf)(match.state)),
    [match.state, isOver, isPlayersTurn, ply],
  );

  const showPly = (ply: number): void => setLookBack({ match, ply });
  const play = (state: GameState): void => void game.change(withMove(match, state));
  const close = (): void => setDialog(undefined);

  /** The player takes over the other side. Once the game is over, that starts another from the same position. */
  function changeSide(player: Side): void {
    if (isOver) game.open(newMatch({ ...match, player }, states[0]));
    else game.change({ ...match, player });
  }

  return (
    <main class="play">
      <GameBoard
        state={states[ply]}
        bottom={flipped ? otherSide(match.player) : match.player}
        names={namesOf(match)}
        clockOf={(side) => match.clock && <ClockFace match={match} side={side} />}
        arrows={hint.move && !refusal ? [{ ...hint.move, kind: "better" }] : []}
        premove={premove}
        moves={moves}
        onMove={(move) => (isPlayersTurn ? play(applyMove(match.state, move).state) : queue(move))}
        onTouch={() => queue(undefined)}
      />
      <aside class="card panel">
        {failure ?? hint.failure ?? (
          <Status match={match} note={ply < plies ? refusal : noteOf(hint, premove)} />
        )}
        <div class="actions">
          <Action
            icon="back"
            label="Take back"
            shortcut="t"
            onClick={takeBack(match) && (() => game.change(takeBack(match) ?? match))}
          />
          <Action icon="hint" label="Hint" shortcut="h" onClick={refusal ? undefined : hint.ask} />
          <Action
            icon="graph"
            label={isOver ? "Review" : "Analyse"}
            shortcut="a"
            onClick={() => onAnalyse(isOver)}
          />
          <Action
            icon="flag"
            label="Resign"
            shortcut="r"
            onClick={isOver ? undefined : () => setDialog("resign")}
          />
          <Action icon="plus" label="New game" shortcut="n" onClick={() => setDialog("new game")} />
        </div>
        <Stepper ply={ply} plies={plies} onPick={showPly} onFlip={() => setFlipped(!flipped)} />
        <Settings
          match={match}
          onSide={changeSide}
          onDifficulty={(difficulty) => game.change({ ...match, difficulty })}
        />
        <MoveList
          startFen={states[0].fen}
          moves={states.flatMap(({ lastMove }) => lastMove ?? [])}
          ply={ply}
          onPick={showPly}
        />
        <MoveInput state={match.state} refusal={refusal} onMove={play} />
      </aside>
      {dialog === "new game" && (
        <NewGameDialog
          last={match}
          onStart={(next) => {
            close();
            game.open(next);
          }}
          onClose={close}
        />
      )}
      {dialog === "resign" && !isOver && (
        <Dialog title="Resign this game?" onClose={close}>
          <div class="choices">
            <button type="button" class="button" onClick={close}>
              Play on
            </button>
            <button
              type="button"
              class="button primary"
              onClick={() => {
                close();
                game.change({ ...match, forfeit: "resignation" });
              }}
            >
              Resign
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}

/** Why the player cannot move now, if so. */
function refusalOf(match: Match, isLookingBack: boolean): string | undefined {
  if (isLookingBack) return "This is an earlier position";
  if (matchEnding(match)) return "The game is over";
  return match.state.turn === match.player ? undefined : "It is Ferz's turn";
}

function noteOf(hint: Hint, premove?: Move): string | undefined {
  if (premove) return `Queued: ${premove.from}–${premove.to}`;
  if (hint.move) return `Hint: ${hint.move.san}`;
  return hint.isAsked ? "Looking for a hint…" : undefined;
}
