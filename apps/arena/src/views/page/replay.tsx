import { Board, Icon, MoveList, otherSide, type Side, Stepper, stageOf } from "@ferz/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameRecord } from "../../record/game";
import type { MatchInfo } from "../../record/match";
import { openingOf } from "../model/contents";
import { EvaluationGraph } from "./evaluation-graph";
import { formatEvaluation, formatResult } from "./format";
import { moverAt, replay } from "./played-game";
import { Player } from "./player";
import { Warnings } from "./warnings";

interface ReplayProps {
  readonly match: MatchInfo;
  readonly rung?: number;
  readonly game: GameRecord;
  /** By default, where the book ends. */
  readonly firstPly?: number;
  /** Absent once the page has gone on to another match. */
  readonly onFindOpening?: (opening: string) => void;
  readonly onClose: () => void;
}

export function Replay({ match, rung, game, firstPly, onFindOpening, onClose }: ReplayProps): JSX.Element {
  const [ply, setPly] = useState(firstPly ?? game.moves.filter(({ source }) => source === "book").length);
  const [bottom, setBottom] = useState<Side>("white");
  const moves = game.moves.map(({ san, score, source }, index) => ({
    san,
    note: source ?? (score && formatEvaluation(score, moverAt(game, index))),
  }));
  return (
    <section class="card replay" aria-label="Replay">
      <h2>
        {rung ? `Rung ${rung}, game` : "Game"} {game.index + 1}
        <small>
          {formatResult(game.result)} {game.reason}
        </small>
        <button type="button" aria-label="Close replay" onClick={onClose}>
          <Icon name="close" />
        </button>
      </h2>
      <div class="stage">
        <Player match={match} game={game} side={otherSide(bottom)} plies={ply} />
        <Board {...stageOf(replay(game, match.chess960)[ply])} bottom={bottom} />
        <Player match={match} game={game} side={bottom} plies={ply} />
      </div>
      <div class="score-sheet">
        <MoveList startFen={game.fen} moves={moves} ply={ply} onPick={setPly} />
        <Stepper ply={ply} plies={moves.length} onPick={setPly} onFlip={() => setBottom(otherSide(bottom))} />
        <EvaluationGraph match={match} game={game} height={140} ply={ply} onPick={setPly} />
      </div>
      <div class="about">
        <p class="note">
          {openingOf(game)}{" "}
          {onFindOpening && (
            <button type="button" class="link" onClick={() => onFindOpening(openingOf(game))}>
              List the games of this opening
            </button>
          )}
        </p>
        <Warnings match={match} warnings={game.warnings ?? []} onShow={(warning) => setPly(warning.ply)} />
      </div>
    </section>
  );
}
