import { parseFen } from "@ferz/board";
import { type Game, gameFrom, play } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import {
  Color,
  colorOf,
  destination,
  NO_MOVE,
  NO_PIECE,
  origin,
  roleOf,
  type Square,
  squareAt,
  unwrap,
} from "@ferz/types";
import type { GameStart, MoveRecord } from "../../record/game";
import { formatEvaluation } from "../../store/pgn";

/** Columns on the screen. */
export const BOARD_WIDTH = 24;

/** By role. The selector keeps the pawn from being drawn as an emoji. */
const GLYPHS = ["♟\ufe0e", "♞", "♝", "♜", "♛", "♚"];

/** In the terminal's 256 colours: dark and light squares, plain and marked, and the two sides. */
const SQUARES = [137, 180];
const MARKED_SQUARES = [106, 143];
const PIECES = [231, 16];

/** A running game, drawn between its players' names and clocks. */
export class LiveBoard {
  readonly moves: MoveRecord[] = [];
  /** Lags behind `moves` until it is drawn, so that a board out of sight costs nothing. */
  private game: Game | undefined;

  constructor(
    private readonly start: GameStart,
    private readonly names: readonly string[],
  ) {}

  /** Every line is `BOARD_WIDTH` columns wide. */
  draw(): string[] {
    const game = this.catchUp();
    const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => {
      const squares = Array.from({ length: 8 }, (_, file) =>
        drawSquare(game, squareAt(file, rank), (file + rank) % 2),
      );
      return `${squares.join("")}\x1b[0m`;
    });
    const [white, black] = [Color.White, Color.Black].map((color) => this.drawPlayer(game, color));
    return [...black, ...ranks, ...white.reverse()];
  }

  private catchUp(): Game {
    this.game ??= gameFrom(unwrap(parseFen(this.start.fen, { chess960: true })));
    for (const { uci } of this.moves.slice(this.game.plies))
      this.game = play(this.game, parseUciMove(this.game.position, uci) ?? NO_MOVE);
    return this.game;
  }

  private drawPlayer({ position }: Game, color: Color): string[] {
    const name = this.names[color === Color.White ? this.start.white : this.start.black];
    const last = this.moves.at(position.turn === color ? -2 : -1);
    const clock = last?.clock ?? this.start.clocks[color];
    const thought = last?.score ? `${formatEvaluation(last.score)}/${last.depth ?? 0}` : (last?.source ?? "");
    const time = clock === null ? "" : `${(clock / 1000).toFixed(1)} s`;
    return [fit(name, BOARD_WIDTH), fit(`${last?.san ?? ""} ${thought}`, BOARD_WIDTH - time.length) + time];
  }
}

const fit = (text: string, width: number): string => text.slice(0, width).padEnd(width);

function drawSquare({ position, lastMove }: Game, square: Square, shade: number): string {
  const isMarked = lastMove !== NO_MOVE && (square === origin(lastMove) || square === destination(lastMove));
  const background = `\x1b[48;5;${(isMarked ? MARKED_SQUARES : SQUARES)[shade]}m`;
  const piece = position.pieceAt(square);
  return piece === NO_PIECE
    ? `${background}   `
    : `${background}\x1b[38;5;${PIECES[colorOf(piece)]}m ${GLYPHS[roleOf(piece)]} `;
}
