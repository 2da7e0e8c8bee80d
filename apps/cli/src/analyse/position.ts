import {
  type Analysis,
  type AnalysisOptions,
  type GameState,
  getGameStatus,
  type Line,
  toDiagram,
} from "@ferz/api";
import { fail } from "@ferz/command/exit";
import { startProgress } from "@ferz/command/progress";
import { formatMovetext, formatScore, plyOfFen } from "@ferz/notation";
import type { Analyser } from "./analyser";
import type { AnalyseFlags } from "./flags";

const SHOWN_PLIES = 12;

/** Returns what to print. */
export async function analysePosition(
  engine: Analyser,
  state: GameState,
  limits: AnalysisOptions,
  flags: AnalyseFlags,
): Promise<string> {
  const status = getGameStatus(state);
  const analysis = await analyseWithProgress(engine, state, limits);
  // The time is all that would differ between two searches by nodes.
  const milliseconds = limits.nodes && !limits.moveTime ? undefined : analysis.milliseconds;
  if (flags.json) return `${JSON.stringify({ fen: state.fen, status, ...analysis, milliseconds })}\n`;

  const heading = `${toDiagram(state)}\n\n${state.fen}\n${state.turn === "white" ? "White" : "Black"}`;
  if (status === "checkmate" || status === "stalemate") return `${heading} is ${status}d.\n`;
  const time = milliseconds === undefined ? "" : `, ${(milliseconds / 1000).toFixed(1)} s`;
  const effort = `Depth ${analysis.depth}, ${analysis.nodes.toLocaleString("en")} nodes${time}`;
  const lines = analysis.lines.map((line) => `${describeLine(line, state)}\n`);
  return `${heading} to move. ${effort}\n\n${lines.join("")}`;
}

async function analyseWithProgress(
  engine: Analyser,
  state: GameState,
  limits: AnalysisOptions,
): Promise<Analysis> {
  const { depth, nodes, moveTime } = limits;
  const measure = depth ? "depth" : nodes ? "nodes" : "milliseconds";
  const progress = startProgress(depth ?? nodes ?? moveTime ?? 0, depth ? "plies" : measure);
  let analysis: Analysis | undefined;
  try {
    for await (analysis of engine.analyse(state, limits))
      progress.update(analysis[measure], describeLine(analysis.lines[0], state));
  } finally {
    progress.stop();
  }
  return analysis ?? fail("the engine gave no analysis");
}

function describeLine(line: Line, root: GameState): string {
  const moves = line.mate === undefined ? line.moves.slice(0, SHOWN_PLIES) : line.moves;
  const text = formatMovetext({ moves: [...moves] }, plyOfFen(root.fen));
  return `${formatScore(line).padStart(6)}  ${text}`;
}
