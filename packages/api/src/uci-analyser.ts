// For `ferz analyse --engine`. The library does not export it.
import { formatFen, type Position } from "@ferz/board";
import type { Line } from "@ferz/engine";
import { countLegalMoves, type Game, gameHistory, positionAfter } from "@ferz/movegen";
import { formatUciMove, parseUciMove } from "@ferz/notation";
import { DRAW, type Move, matedIn, NO_MOVE, scoreOf } from "@ferz/types";
import { describeFault, type Info, type UciClient, type UciPosition } from "@ferz/uci/client";
import { analysisOf } from "./analysis";
import { SCALES } from "./review/judge";
import { textOf } from "./rules";
import { gameOf } from "./state";
import type { Analysis, AnalysisOptions, Engine, GameState } from "./types";

/** Any UCI engine, giving its results as Ferz's library does. A failure of the engine is thrown. */
export class UciAnalyser implements Pick<Engine, "analyse" | "clear" | "dispose"> {
  constructor(
    private client: UciClient,
    private readonly restart: () => Promise<UciClient>,
    private readonly timeoutFor: (moveTime: number | undefined) => number,
  ) {}

  get name(): string {
    return this.client.name;
  }

  /** Undefined for Ferz. Most others keep close to Stockfish's. */
  get scale(): number | undefined {
    return /^ferz\b/i.test(this.name) ? undefined : SCALES.stockfish;
  }

  /** Also replaces an engine that has crashed. */
  async clear(): Promise<void> {
    if (!this.client.alive) this.client = await this.restart();
    const cleared = await this.client.newGame();
    if (!cleared.ok) throw new Error(`${this.name} ${describeFault(cleared.error)}`);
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
      throw new Error(`${this.name} does not play Chess960`);
    // An engine without the option gives its one line.
    this.client.setOption("MultiPV", lines);

    const latest: Info[] = [];
    const onInfo = (info: Info): void => {
      const index = (info.multipv ?? 1) - 1;
      // A bound is better than nothing, but worse than the last exact score.
      if (info.score && index < lines && !(info.bound && latest[index])) latest[index] = info;
    };
    const searchmoves = options.searchMoves?.map((move) =>
      typeof move === "string" ? move : textOf(state, move),
    );
    const limits = { depth, nodes, movetime: moveTime, searchmoves };
    const answer = await this.client.go(uciPositionOf(gameOf(state), state.chess960), limits, {
      timeout: this.timeoutFor(moveTime),
      onInfo,
    });
    if (!answer.ok) throw new Error(`${this.name} ${describeFault(answer.error)}`);
    const { bestMove, info, milliseconds } = answer.value;
    if (parseUciMove(position, bestMove) === undefined)
      throw new Error(`${this.name} gave the illegal move ${JSON.stringify(bestMove)}`);

    const first = [latest[0], info].find((each) => each?.pv?.[0] === bestMove) ?? { ...info, pv: [bestMove] };
    if (!first.score) throw new Error(`${this.name} gave no score`);
    const others = latest.slice(1).filter((each) => each.pv?.[0] !== bestMove);
    const found = [first, ...others]
      .map((each) => lineOf(each, position))
      .filter(({ moves }) => moves.length > 0);
    return analysisOf({ depth: first.depth ?? 0, nodes: info.nodes ?? 0, milliseconds, lines: found }, state);
  }
}

/** With the moves that could be repeated. Few engines take a null move, so the history starts after the last one. */
function uciPositionOf(game: Game, chess960: boolean): UciPosition {
  const history = gameHistory(game);
  const [start, ...later] = history.slice(history.findLastIndex(({ lastMove }) => lastMove === NO_MOVE));
  return {
    fen: formatFen(start.position),
    moves: later.map(({ lastMove }) => formatUciMove(lastMove, chess960)),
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
