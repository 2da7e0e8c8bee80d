// What the engine says. Every number is whole: clients parse them as integers.
import { drawBoard, formatFen, type Position } from "@ferz/board";
import type { Line, MoveCount, Report, SyzygySummary } from "@ferz/engine";
import { winDrawLoss } from "@ferz/eval";
import { formatUciMove } from "@ferz/notation";
import { Color, type Move, movesToMate, type Score, squareName, squaresOf } from "@ferz/types";

const BOUNDS: Record<Line["bound"], string> = { exact: "", lower: " lowerbound", upper: " upperbound" };

/** As Stockfish spells it. Nibbler shows no other `info string`. */
export const formatError = (message: string): string => `info string ERROR: ${message}`;

export function nodesPerSecond(nodes: number, milliseconds: number): number {
  return Math.round((nodes * 1000) / Math.max(milliseconds, 1));
}

/** The line that OpenBench reads. */
export function formatBench({ nodes, milliseconds }: Pick<Report, "nodes" | "milliseconds">): string {
  return `${nodes} nodes ${nodesPerSecond(nodes, milliseconds)} nps`;
}

/** A mate is counted in moves, and is negative for the side that suffers it. */
export function formatScore(score: Score): string {
  const mate = movesToMate(score);
  return mate === undefined ? `cp ${score}` : `mate ${mate}`;
}

export function formatReport(
  report: Report,
  root: Position,
  { chess960, showWdl }: { readonly chess960: boolean; readonly showWdl: boolean },
): string[] {
  const { depth, selectiveDepth, nodes, milliseconds, hashFull, tablebaseHits } = report;
  const nps = nodesPerSecond(nodes, milliseconds);
  const tbhits = tablebaseHits === undefined ? "" : ` tbhits ${tablebaseHits}`;
  const effort = `nodes ${nodes} nps ${nps} hashfull ${hashFull}${tbhits} time ${Math.round(milliseconds)}`;
  return report.lines.map(({ score, bound, moves }, index) => {
    if (moves.length === 0) return `info depth 0 score ${formatScore(score)}`;
    const verdict = `score ${formatScore(score)}${BOUNDS[bound]}${showWdl ? formatWdl(score, root) : ""}`;
    const pv = moves.map((move) => formatUciMove(move, chess960)).join(" ");
    return `info depth ${depth} seldepth ${selectiveDepth} multipv ${index + 1} ${verdict} ${effort} pv ${pv}`;
  });
}

function formatWdl(score: Score, root: Position): string {
  const { win, draw, loss } = winDrawLoss(score, root);
  return ` wdl ${win} ${draw} ${loss}`;
}

export function formatSyzygy({ wdlFiles, dtzFiles, maxMen, faults }: SyzygySummary): string[] {
  const found = `info string found ${wdlFiles} WDL and ${dtzFiles} DTZ tablebase files, of up to ${maxMen} men`;
  return [...faults.map(formatError), ...(maxMen > 0 ? [found] : [])];
}

export function formatRootMove(move: Move, number: number, depth: number, chess960: boolean): string {
  return `info depth ${depth} currmove ${formatUciMove(move, chess960)} currmovenumber ${number}`;
}

export function formatBestMove(report: Report, chess960: boolean): string {
  const [best = "(none)", reply] = report.lines[0].moves
    .slice(0, 2)
    .map((move) => formatUciMove(move, chess960));
  return reply ? `bestmove ${best} ponder ${reply}` : `bestmove ${best}`;
}

export const totalNodes = (counts: readonly MoveCount[]): bigint =>
  counts.reduce((sum, { nodes }) => sum + nodes, 0n);

export function formatMoveCounts(counts: readonly MoveCount[], chess960: boolean): string[] {
  return counts.map(({ move, nodes }) => `${formatUciMove(move, chess960)}: ${nodes}`).sort();
}

/** In Stockfish's layout, which perft tools expect. */
export function formatPerft(counts: readonly MoveCount[], chess960: boolean): string[] {
  return [...formatMoveCounts(counts, chess960), "", `Nodes searched: ${totalNodes(counts)}`, ""];
}

export function formatPosition(position: Position, chess960: boolean): string[] {
  return [
    "",
    drawBoard(position),
    "",
    `Fen: ${formatFen(position, chess960 ? "shredder" : undefined)}`,
    `Key: ${position.key.toString(16).toUpperCase().padStart(16, "0")}`,
    ["Checkers:", ...squaresOf(position.checkers).map(squareName)].join(" "),
  ];
}

export function formatEvaluation(score: Score, turn: Color): string {
  const forWhite = turn === Color.White ? score : -score;
  return `Evaluation: ${score} cp for the side to move, ${forWhite} cp for White`;
}
