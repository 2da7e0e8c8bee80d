import { applyMove, type GameState, getStates } from "@ferz/api";
import { MoveList, otherSide, Stepper } from "@ferz/ui";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { gesturesOf, premoveOf, premovesOf } from "../board/board-moves";
import { GameBoard } from "../board/game-board";
import { Action } from "../controls/action";
import { MoveInput } from "../controls/move-input";
import type { Autosaved } from "../storage/autosaved";
import { type Match, matchEnding, namesOf, resigned, resumed, takeBack, withMove } from "./match";
import { MatchClock } from "./match-clock";
import { ResignAction } from "./resign-action";
import { Status } from "./status";
import { useClock } from "./use-clock";
import { type Hint, useHint, useOpponent } from "./use-opponent";
import { type Premove, usePremove } from "./use-premove";

interface PlayPageProps {
  readonly game: Autosaved<Match>;
  readonly onAnalyse: (withReview: boolean) => void;
  readonly onNewGame: () => void;
}

export function PlayPage({ game, onAnalyse, onNewGame }: PlayPageProps): JSX.Element {
  const match = useClock(game);
  const states = useMemo(() => getStates(match.state), [match.state]);
  const [flipped, setFlipped] = useState(false);
  const [lookBack, setLookBack] = useState<{ match: Match; ply: number }>();
  const failure = useOpponent(match, game.change);
  const hint = useHint(match);
  const [premove, queue] = usePremove(match, game.change);

  const plies = states.length - 1;
  const ply = lookBack?.match === match ? lookBack.ply : plies;
  const isOver = matchEnding(match) !== undefined;
  const isPlayersTurn = match.state.turn === match.player;
  const refusal = refusalOf(match, ply < plies);
  const mayMove = isPlayersTurn && !refusal;
  const moves = useMemo(
    () => (refusal ? [] : (isPlayersTurn ? gesturesOf : premovesOf)(match.state)),
    [match.state, refusal, isPlayersTurn],
  );

  const showPly = (ply: number): void => setLookBack({ match, ply });
  const play = (state: GameState): void => void game.change(withMove(match, state));

  function typeMove(text: string): string | undefined {
    if (refusal) return refusal;
    if (isPlayersTurn) {
      const { state, error } = applyMove(match.state, text);
      if (!error) play(state);
      return error;
    }
    const move = premoveOf(match.state, text);
    queue(move && { ...move, text });
    return move ? undefined : `${text} will not be legal, whatever Ferz plays`;
  }

  const before = takeBack(match);
  /** A finished game never changes, so play goes on in a copy of it. */
  function goBack(): void {
    const next = takeBack(match) ?? match;
    if (isOver) game.open(next);
    else game.change(next, { keepsEarlier: true });
  }

  return (
    <main class="play">
      <GameBoard
        state={states[ply]}
        bottom={flipped ? otherSide(match.player) : match.player}
        names={namesOf(match)}
        clockOf={(side) => match.clock && <MatchClock match={match} side={side} />}
        arrows={hint.move && mayMove ? [{ ...hint.move, kind: "better" }] : []}
        premove={premove}
        moves={moves}
        onMove={(move) => (isPlayersTurn ? play(applyMove(match.state, move).state) : queue(move))}
        onTouch={() => queue(undefined)}
      />
      <aside class="card panel">
        {failure ?? hint.failure ?? (
          <Status
            match={match}
            note={ply < plies ? refusal : noteOf(hint, premove)}
            onResume={() => game.browse(resumed(match))}
          />
        )}
        <div class="actions">
          <Action icon="back" label="Take back" shortcut="t" onClick={before && goBack} />
          <Action icon="hint" label="Hint" shortcut="h" onClick={mayMove ? hint.ask : undefined} />
          <Action
            icon="graph"
            label={isOver ? "Review" : "Analyse"}
            shortcut="a"
            onClick={() => onAnalyse(isOver)}
          />
          <ResignAction onResign={isOver ? undefined : () => game.change(resigned(match))} />
          <Action icon="plus" label="New game" shortcut="n" onClick={onNewGame} />
        </div>
        <Stepper ply={ply} plies={plies} onPick={showPly} onFlip={() => setFlipped(!flipped)} />
        <MoveList
          startFen={states[0].fen}
          moves={states.flatMap(({ lastMove }) => lastMove ?? [])}
          ply={ply}
          onPick={showPly}
        />
        <MoveInput state={match.state} onMove={typeMove} />
      </aside>
    </main>
  );
}

/** Why the player can neither make nor queue a move now, if so. */
function refusalOf(match: Match, isLookingBack: boolean): string | undefined {
  if (isLookingBack) return "This is an earlier position";
  return matchEnding(match) ? "The game is over" : undefined;
}

function noteOf(hint: Hint, premove?: Premove): string | undefined {
  if (premove) return `Queued: ${premove.text ?? `${premove.from}–${premove.to}`}`;
  if (hint.move) return `Hint: ${hint.move.san}`;
  return hint.isAsked ? "Looking for a hint…" : undefined;
}
