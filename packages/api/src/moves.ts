import type { Position } from "@ferz/board";
import { formatFen } from "@ferz/board";
import { gameHistory, isCheckmate, legalMoves, positionAfter } from "@ferz/movegen";
import {
  destination,
  distance,
  isKingside,
  kindOf,
  MoveKind,
  NO_MOVE,
  origin,
  type Move as PackedMove,
  Role,
} from "@ferz/types";
import { COLORS, notate, PIECE_TYPES, SQUARES } from "./names";
import { gameOf } from "./state";
import type { DetailedMove, GameState, MoveFlag, Square } from "./types";

/** As `getLegalMoves`, with all that there is to say of each move. */
export function getDetailedMoves(state: GameState, square?: Square): DetailedMove[] {
  const { position } = gameOf(state);
  return legalMoves(position)
    .filter((move) => square === undefined || SQUARES[origin(move)] === square.toLowerCase())
    .map((move) => detail(position, move, positionAfter(position, move), state.chess960));
}

/** The moves that led to the state, from the first. */
export const getHistory = (state: GameState): DetailedMove[] =>
  gameHistory(gameOf(state)).flatMap(({ previous, lastMove, position }) =>
    previous ? detail(previous.position, lastMove, position, state.chess960) : [],
  );

function detail(before: Position, move: PackedMove, after: Position, chess960: boolean): DetailedMove {
  const role = move === NO_MOVE ? Role.King : before.roleAt(origin(move));
  const victim = move === NO_MOVE ? Role.None : before.victimOf(move);
  const castles = kindOf(move) === MoveKind.Castle;
  const flags: Record<MoveFlag, boolean> = {
    capture: victim !== Role.None,
    "en-passant": kindOf(move) === MoveKind.EnPassant,
    "double-step": role === Role.Pawn && distance(origin(move), destination(move)) === 2,
    promotion: kindOf(move) === MoveKind.Promotion,
    "kingside-castle": castles && isKingside(move),
    "queenside-castle": castles && !isKingside(move),
    check: after.inCheck(),
    checkmate: isCheckmate(after),
    null: move === NO_MOVE,
  };
  return {
    ...notate(before, move, after, chess960),
    color: COLORS[before.turn],
    piece: PIECE_TYPES[role],
    ...(flags.capture && { captured: PIECE_TYPES[victim] }),
    flags: (Object.keys(flags) as MoveFlag[]).filter((flag) => flags[flag]),
    before: formatFen(before),
    after: formatFen(after),
  };
}
