import type { Analysis, AnalysisOptions, GameState } from "@ferz/api";
import { analysisOf, gameOf, statesOf } from "@ferz/api/internal";
import type { Position } from "@ferz/board";
import { fail } from "@ferz/command/exit";
import type { Line } from "@ferz/engine";
import { countLegalMoves, positionAfter } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import { DRAW, MAX_PLY, type Move, matedIn, mateIn, type Score, TABLEBASE_WIN } from "@ferz/types";
import { describeFault, type Info, type UciClient, type UciPosition, type UciScore } from "@ferz/uci/client";
import { type ClientFlags, startClient, timeoutFor } from "../start-client";
import type { Analyser } from "./analyser";

/** Any UCI engine, giving its results as Ferz's library does. A failure of the engine is thrown. */
export class UciAnalyser implements Analyser {
  private constructor(
    private client: UciClient,
    private readonly restart: () => Promise<UciClient>,
  ) {}

  static async start(program: string, flags: ClientFlags): Promise<UciAnalyser> {
    const start = (): Promise<UciClient> => startClient(program, flags);
    return new UciAnalyser(await start(), start);
  }

  get name(): string {
    return this.client.name;
  }

  /** Also replaces an engine that has crashed. */
  async clear(): Promise<void> {
    if (!this.client.alive) this.client = await this.restart();
    const cleared = await this.client.newGame();
    if (!cleared.ok) fail(`${this.name} ${describeFault(cleared.error)}`);
  }

  async *analyse(state: GameState, options: AnalysisOptions = {}): AsyncGenerator<Analysis> {
    const { position } = gameOf(state);
    // Many engines hang or crash where no move is legal.
    if (countLegalMoves(position) === 0) {
      const line: Line = { score: position.inCheck() ? matedIn(0) : DRAW, bound: "exact", moves: [] };
      yield analysisOf({ depth: 0, nodes: 0, milliseconds: 0, lines: [line] }, state);
    } else yield await this.search(state, position, options);
  }

  dispose(): Promise<void> {
    return this.client.quit();
  }

  private async search(state: GameState, position: Position, options: AnalysisOptions): Promise<Analysis> {
    const { depth, nodes, moveTime, lines = 1 } = options;
    if (!this.client.setOption("UCI_Chess960", state.chess960).ok && state.chess960)
      fail(`${this.name} does not play Chess960`);
    // An engine without the option gives its one line.
    this.client.setOption("MultiPV", lines);

    const latest: Info[] = [];
    const onInfo = (info: Info): void => {
      const index = (info.multipv ?? 1) - 1;
      // A bound is better than nothing, but worse than the last exact score.
      if (info.score && index < lines && !(info.bound && latest[index])) latest[index] = info;
    };
    const limits = { depth, nodes, movetime: moveTime };
    const answer = await this.client.go(uciPositionOf(state), limits, {
      timeout: timeoutFor(moveTime),
      onInfo,
    });
    if (!answer.ok) fail(`${this.name} ${describeFault(answer.error)}`);
    const { bestMove, info, milliseconds } = answer.value;
    if (parseUciMove(position, bestMove) === undefined)
      fail(`${this.name} gave the illegal move ${JSON.stringify(bestMove)}`);

    const first = [latest[0], info].find((each) => each?.pv?.[0] === bestMove) ?? { ...info, pv: [bestMove] };
    if (!first.score) fail(`${this.name} gave no score`);
    const others = latest.slice(1).filter((each) => each.pv?.[0] !== bestMove);
    const found = [first, ...others]
      .map((each) => lineOf(each, position))
      .filter(({ moves }) => moves.length > 0);
    return analysisOf({ depth: first.depth ?? 0, nodes: info.nodes ?? 0, milliseconds, lines: found }, state);
  }
}

/** With the moves that could be repeated. Few engines take a null move, so the history starts after the last one. */
function uciPositionOf(last: GameState): UciPosition {
  const states = statesOf(last);
  const start = states.findLastIndex(({ lastMove }) => !lastMove || lastMove.san === "--");
  return {
    fen: states[start].fen,
    moves: states.slice(start + 1).flatMap(({ lastMove }) => lastMove?.uci ?? []),
  };
}

/** The line is cut at its first illegal move. */
function lineOf({ score = { cp: 0 }, pv = [] }: Info, root: Position): Line {
  const moves: Move[] = [];
  let position = root;
  for (const text of pv) {
    const move = parseUciMove(position, text);
    if (move === undefined) break;
    moves.push(move);
    position = positionAfter(position, move);
  }
  return { score: scoreOf(score), bound: "exact", moves };
}

function scoreOf(score: UciScore): Score {
  if ("cp" in score) return Math.max(-TABLEBASE_WIN, Math.min(TABLEBASE_WIN, Math.round(score.cp)));
  const moves = Math.min(MAX_PLY, Math.abs(score.mate));
  return score.mate > 0 ? mateIn(2 * moves - 1) : matedIn(2 * moves);
}
