// Between the public types, which are plain data, and the packed ones inside.
import { formatFen, type Position } from "@ferz/board";
import type { Game } from "@ferz/movegen";
import { formatSan, formatUciMove } from "@ferz/notation";
import {
  ALL_SQUARES,
  kindOf,
  MoveKind,
  NO_MOVE,
  NO_PIECE,
  type Move as PackedMove,
  promotedRole,
  squareName,
} from "@ferz/types";
import type { Board, GameState, Move, NotatedMove, Piece, Square } from "./types";

/** In the order of the inner `Color` and `Role`. */
export const COLORS = ["white", "black"] as const;
export const PIECE_TYPES = ["pawn", "knight", "bishop", "rook", "queen", "king"] as const;

const SQUARES = ALL_SQUARES.map((square) => squareName(square) as Square);
const PIECES: readonly Piece[] = PIECE_TYPES.flatMap((type) =>
  COLORS.map((color) => Object.freeze({ color, type })),
);

const games = new WeakMap<GameState, Game>();

export function stateOf(game: Game, chess960: boolean, known?: GameState): GameState {
  const { position, previous: before } = game;
  let previous = known;
  const state: GameState = Object.freeze({
    board: boardOf(position),
    turn: COLORS[position.turn],
    fen: formatFen(position),
    chess960,
    lastMove: before && notate(before.position, game.lastMove, position, chess960),
    // On demand, since few who read a game look at all its positions.
    get previous(): GameState | undefined {
      previous ??= before && stateOf(before, chess960);
      return previous;
    },
  });
  games.set(state, game);
  return state;
}

export function gameOf(state: GameState): Game {
  const game = games.get(state);
  if (game) return game;
  throw new TypeError(
    "Expected a game state made by Ferz, not a copy. To store a game, use toPgn and fromPgn.",
  );
}

function boardOf(position: Position): Board {
  const board: { [S in Square]?: Piece } = {};
  for (const square of ALL_SQUARES) {
    const piece = position.pieceAt(square);
    if (piece !== NO_PIECE) board[SQUARES[square]] = PIECES[piece];
  }
  return Object.freeze(board);
}

export function publicMove(move: PackedMove, chess960: boolean): Move {
  const uci = formatUciMove(move, chess960);
  const route = { from: uci.slice(0, 2) as Square, to: uci.slice(2, 4) as Square };
  if (kindOf(move) !== MoveKind.Promotion) return route;
  return { ...route, promotion: PIECE_TYPES.at(promotedRole(move)) as Move["promotion"] };
}

export function notate(before: Position, move: PackedMove, after: Position, chess960: boolean): NotatedMove {
  // A null move leaves the king where it stands.
  const king = SQUARES[before.kingOf(before.turn)];
  return Object.freeze({
    ...(move === NO_MOVE ? { from: king, to: king } : publicMove(move, chess960)),
    san: formatSan(before, move, after),
    uci: formatUciMove(move, chess960),
  });
}

/** From the start of the game to this state. */
export function statesOf(last: GameState): GameState[] {
  const states: GameState[] = [];
  for (let state: GameState | undefined = last; state; state = state.previous) states.push(state);
  return states.reverse();
}
