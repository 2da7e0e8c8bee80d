import { type Analysis, type AnalysisOptions, type Engine, getGameStatus, type Line } from "@ferz/api";
import { formatScore, stateOf } from "@ferz/api/internal";
import { drawBoard, needsChess960, type Position } from "@ferz/board";
import { startProgress } from "@ferz/command/progress";
import { gameFrom } from "@ferz/movegen";
import { formatMovetext } from "@ferz/notation";
import { colorName } from "@ferz/types";
import type { AnalyseFlags } from "./run";

const SHOWN_PLIES = 12;

export async function analysePosition(
  engine: Engine,
  position: Position,
  limits: AnalysisOptions,
  flags: AnalyseFlags,
): Promise<void> {
  const state = stateOf(gameFrom(position), flags.chess960 || needsChess960(position));
  const status = getGameStatus(state);
  const progress = startProgress(limits.depth ?? limits.moveTime ?? 0, limits.depth ? "plies" : "ms");
  let analysis: Analysis | undefined;
  for await (analysis of engine.analyse(state, limits)) {
    progress.update(
      limits.depth ? analysis.depth : analysis.milliseconds,
      describeLine(analysis.lines[0], position),
    );
  }
  progress.stop();
  if (!analysis) return;
  if (flags.json) return console.log(JSON.stringify({ fen: state.fen, status, ...analysis }));

  console.log(`${drawBoard(position)}\n\n${state.fen}`);
  const mover = colorName(position.turn);
  if (status === "checkmate" || status === "stalemate") return console.log(`${mover} is ${status}d.`);
  const { depth, nodes, milliseconds, lines } = analysis;
  console.log(
    `${mover} to move. Depth ${depth}, ${nodes.toLocaleString("en")} nodes, ${(milliseconds / 1000).toFixed(1)} s\n`,
  );
  for (const line of lines) console.log(describeLine(line, position));
}

function describeLine(line: Line, root: Position): string {
  const moves = line.mate === undefined ? line.moves.slice(0, SHOWN_PLIES) : line.moves;
  const text = formatMovetext({ moves: [...moves] }, 2 * (root.fullmoves - 1) + root.turn);
  return `${formatScore(line).padStart(6)}  ${text}`;
}
