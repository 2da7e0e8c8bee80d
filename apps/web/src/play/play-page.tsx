import { applyMove, type GameState } from "@ferz/api";
import { statesOf } from "@ferz/api/internal";
import { MoveList, otherSide, Stepper } from "@ferz/ui";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Action, Dialog, MoveInput } from "../controls";
import { Table } from "../table";
import { type Match, matchEnding, namesOf, newMatch, takeBack } from "./match";
import { Settings } from "./settings";
import { Status } from "./status";
import { useHint, useOpponent } from "./use-opponent";

interface PlayPageProps {
  readonly match: Match;
  readonly onChange: (match: Match) => void;
  readonly onAnalyse: (withReview: boolean) => void;
}

/** What would throw a game away is asked about first. */
type Question = "Resign" | "New game";

export function PlayPage({ match, onChange, onAnalyse }: PlayPageProps): JSX.Element {
  const states = useMemo(() => statesOf(match.state), [match.state]);
  const [flipped, setFlipped] = useState(false);
  const [lookBack, setLookBack] = useState<{ match: Match; ply: number }>();
  const [question, setQuestion] = useState<Question>();
  const failure = useOpponent(match, onChange);
  const hint = useHint(match);

  const plies = states.length - 1;
  const ply = lookBack?.match === match ? lookBack.ply : plies;
  const isOver = matchEnding(match) !== undefined;
  const refusal = refusalOf(match, ply < plies);
  const takenBack = takeBack(match);

  const showPly = (ply: number): void => setLookBack({ match, ply });
  const play = (state: GameState): void => onChange({ ...match, state });
  function answer(question: Question): void {
    setQuestion(undefined);
    onChange(question === "Resign" ? { ...match, resigned: true } : newMatch(match.player, match.difficulty));
  }

  const hintNote = hint.move ? `Hint: ${hint.move.san}` : hint.isAsked ? "Looking for a hint…" : undefined;
  return (
    <main class="play">
      <Table
        state={states[ply]}
        bottom={flipped ? otherSide(match.player) : match.player}
        names={namesOf(match)}
        arrows={hint.move && !refusal ? [{ ...hint.move, kind: "better" }] : []}
        onMove={refusal ? undefined : (move) => play(applyMove(match.state, move).state)}
      />
      <aside class="card panel">
        {failure ?? hint.failure ?? <Status match={match} note={ply < plies ? refusal : hintNote} />}
        <div class="actions">
          <Action
            icon="back"
            label="Take back"
            shortcut="t"
            onClick={takenBack && (() => onChange(takenBack))}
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
            onClick={isOver ? undefined : () => setQuestion("Resign")}
          />
          <Action
            icon="plus"
            label="New game"
            shortcut="n"
            onClick={() => (takenBack && !isOver ? setQuestion("New game") : answer("New game"))}
          />
        </div>
        <Settings match={match} onChange={onChange} />
        <MoveList
          startFen={states[0].fen}
          moves={states.flatMap(({ lastMove }) => lastMove ?? [])}
          ply={ply}
          onPick={showPly}
        />
        <Stepper ply={ply} plies={plies} onPick={showPly} onFlip={() => setFlipped(!flipped)} />
        <MoveInput state={match.state} refusal={refusal} onMove={play} />
      </aside>
      {question && (
        <Dialog
          title={question === "Resign" ? "Resign this game?" : "Abandon this game?"}
          onClose={() => setQuestion(undefined)}
        >
          <div class="choices">
            <button type="button" class="button" onClick={() => setQuestion(undefined)}>
              Play on
            </button>
            <button type="button" class="button primary" onClick={() => answer(question)}>
              {question}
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
