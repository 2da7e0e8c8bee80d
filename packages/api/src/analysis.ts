import type { Position } from "@ferz/board";
import type { Line as InnerLine, Report } from "@ferz/engine";
import { winDrawLoss } from "@ferz/eval";
import { positionAfter } from "@ferz/movegen";
import { Color, movesToMate } from "@ferz/types";
import { notate } from "./names";
import { gameOf } from "./state";
import type { Analysis, GameState, Line } from "./types";

export function analysisOf(
  { depth, nodes, milliseconds, lines }: Pick<Report, "depth" | "nodes" | "milliseconds" | "lines">,
  state: GameState,
): Analysis {
  const { position } = gameOf(state);
  return {
    depth,
    nodes,
    milliseconds: Math.round(milliseconds),
    lines: lines.map((line) => lineOf(line, position, state.chess960)),
  };
}

function lineOf(line: InnerLine, root: Position, chess960: boolean): Line {
  const isWhite = root.turn === Color.White;
  // Subtracting from zero, unlike negating, never gives -0.
  const score = isWhite ? line.score : 0 - line.score;
  const mate = movesToMate(score);
  const { win, draw, loss } = winDrawLoss(line.score, root);

  let position = root;
  const moves = line.moves.map((move) => {
    const before = position;
    position = positionAfter(before, move);
    return notate(before, move, position, chess960);
  });
  return {
    score,
    ...(mate !== undefined && { mate }),
    winProbability: (isWhite ? win : loss) / 1000,
    drawProbability: draw / 1000,
    moves,
  };
}
