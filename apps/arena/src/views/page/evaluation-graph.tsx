import { Chart, type Point, type Series, type Side } from "@ferz/ui";
import type { JSX } from "preact";
import type { MatchInfo } from "../../record/match";
import { toneOf } from "./format";
import { moverAt, type PlayedGame } from "./played-game";

/** In pawns. The axis grows with the scores, through heights that are round enough to get a label. */
const MOST_REACH = 10;
const REACHES = [1, 2, 5, MOST_REACH];
const LEAST_MOVES = 20;

interface GraphProps {
  readonly match: MatchInfo;
  readonly game: PlayedGame;
  readonly height: number;
  readonly ply?: number;
  readonly onPick?: (ply: number) => void;
}

/** Both engines' evaluations, in pawns from White's side, against the number of moves played. */
export function EvaluationGraph({ match, game, height, ply, onPick }: GraphProps): JSX.Element {
  const series = (["white", "black"] as const).map(
    (side): Series => ({
      tone: toneOf(game[side]),
      shape: "line",
      points: evaluationsOf(game, side),
      name: match.engines[game[side]].name,
    }),
  );
  const sizes = series.flatMap(({ points }) => points.map(([, pawns]) => Math.abs(pawns)));
  const reach = REACHES.find((pawns) => sizes.every((size) => size <= pawns)) ?? MOST_REACH;
  return (
    <Chart
      label="Evaluations by move, in pawns from White's side"
      series={series}
      x={[0, Math.max(LEAST_MOVES, game.moves.length / 2)]}
      y={[-reach, reach]}
      height={height}
      axes={{ x: "Moves played", y: "Evaluation for White, in pawns" }}
      cursor={ply === undefined ? undefined : ply / 2}
      onPick={onPick && ((moves) => onPick(Math.min(game.moves.length, Math.round(moves * 2))))}
    />
  );
}

function evaluationsOf(game: PlayedGame, side: Side): Point[] {
  return game.moves.flatMap(({ score }, index): Point[] => {
    if (!score || moverAt(game, index) !== side) return [];
    const pawns = "mate" in score ? (score.mate > 0 ? MOST_REACH : -MOST_REACH) : score.cp / 100;
    return [[(index + 1) / 2, side === "white" ? pawns : -pawns]];
  });
}
