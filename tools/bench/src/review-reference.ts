// Stockfish's verdict on a move. A full search of every position takes hours, so small ones settle the clear cases.
import type { Engine, GameState, Line, MoveReview, NotatedMove } from "@ferz/api";
import { fallOf, judge } from "@ferz/api/judge";

type Analyser = Pick<Engine, "analyse">;

export interface Reference {
  readonly engine: Analyser;
  readonly scale: number;
}

/** Each settles a move whose score falls by under `from` expected points, or by `to` or more. A blunder's falls by 0.15. */
const SCREENS = [
  { nodes: 20_000, from: 0.06, to: 0.35 },
  { nodes: 100_000, from: 0.075, to: 0.21 },
];

/** Of the move that led to the state, by one search on each side of it. */
export async function plainly(
  engine: Analyser,
  state: GameState,
  nodes: number,
  scale?: number,
): Promise<MoveReview> {
  const before = state.previous as GameState;
  const lines: Line[] = [];
  for (const each of [before, state])
    for await (const analysis of engine.analyse(each, { nodes })) lines.push(analysis.lines[0]);
  return judge(before.turn, state.lastMove as NotatedMove, [lines[0]], lines[1], scale);
}

/** Undefined if the move needs the full search. No screen acquits a move that we call a blunder. */
export async function screened(
  { engine, scale }: Reference,
  state: GameState,
  isAccused: boolean,
): Promise<MoveReview | undefined> {
  for (const { nodes, from, to } of SCREENS) {
    const verdict = await plainly(engine, state, nodes, scale);
    const fall = fallOf(verdict, scale);
    if (verdict.judgement === "blunder" ? fall >= to : fall < from && !isAccused) return verdict;
  }
  return undefined;
}
