import { Board, type Side, stageOf } from "@ferz/ui";
import type { JSX } from "preact";
import type { GameRecord } from "../../record/game";
import type { MatchInfo } from "../../record/match";
import type { RunningGame } from "../model/view";
import { EvaluationGraph } from "./evaluation-graph";
import { formatResult } from "./format";
import { moverAt, replay } from "./played-game";
import { Player } from "./player";

interface LiveBoardProps {
  readonly match: MatchInfo;
  readonly game: RunningGame | GameRecord;
  /** Absent while the feed is down, which stops the clocks. */
  readonly lastMoveAt?: number;
}

export function LiveBoard({ match, game, lastMoveAt }: LiveBoardProps): JSX.Element {
  const plies = game.moves.length;
  const current = replay(game, match.chess960)[plies];
  const sideToMove = "result" in game ? undefined : moverAt(game, plies);
  const player = (side: Side): JSX.Element => (
    <Player {...{ match, game, side, plies }} thinkingSince={side === sideToMove ? lastMoveAt : undefined} />
  );
  return (
    <article class="card live-board">
      <h2>
        Game {game.index + 1}
        <small>
          {"result" in game
            ? `${formatResult(game.result)} ${game.reason}`
            : `move ${current.position.fullmoves}`}
        </small>
      </h2>
      {player("black")}
      <Board {...stageOf(current)} bottom="white" />
      {player("white")}
      <EvaluationGraph match={match} game={game} height={110} />
    </article>
  );
}
