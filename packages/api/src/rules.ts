import { describeFenError, needsChess960, parseFen, START_FEN } from "@ferz/board";
import { couldMate, gameFrom, legalMoves, outcomeOf, play } from "@ferz/movegen";
import { describeSanError, parseSan } from "@ferz/notation";
import { Color, Role, roleLetter } from "@ferz/types";
import { colorNamed, PIECE_TYPES, publicMove } from "./names";
import { gameOf, stateOf } from "./state";
import type {
  Bitboards,
  Color as ColorName,
  DrawReason,
  GameState,
  GameStatus,
  Move,
  MoveResult,
  Square,
} from "./types";

/** Throws an error that names the fault if the FEN is no legal position. Shredder-FEN implies Chess960. */
export function createInitialGameState(
  fen: string = START_FEN,
  { chess960 = false }: { readonly chess960?: boolean } = {},
): GameState {
  const position = parseFen(fen, { chess960 });
  if (!position.ok) throw new Error(`Invalid FEN: ${describeFenError(position.error)}`);
  return stateOf(gameFrom(position.value), chess960 || needsChess960(position.value));
}

/** All of them, or those of the piece on one square. */
export function getLegalMoves(state: GameState, square?: Square): Move[] {
  const moves = legalMoves(gameOf(state).position).map((move) => publicMove(move, state.chess960));
  return square === undefined ? moves : moves.filter((move) => move.from === square.toLowerCase());
}

/** Text may be SAN or UCI. A draw by repetition or by the fifty-move rule does not stop play. */
export function applyMove(state: GameState, move: Move | string): MoveResult {
  const game = gameOf(state);
  const parsed = parseSan(game.position, typeof move === "string" ? move : textOf(state, move));
  if (!parsed.ok) return { state, error: describeSanError(parsed.error) };
  return { state: stateOf(play(game, parsed.value), state.chess960, state) };
}

/** Boards often send a promotion with every move, so it counts only for a pawn that reaches the last rank. */
export function textOf(state: GameState, move: Move): string {
  if (!isSquare(move?.from) || !isSquare(move.to)) return `from ${move?.from} to ${move?.to}`;
  const { from, to, promotion } = move;
  const promotes = state.board[from]?.type === "pawn" && /[18]$/.test(to);
  if (!promotes || !promotion) return from + to;
  return from + to + (roleLetter(PIECE_TYPES.indexOf(promotion)) ?? promotion);
}

const isSquare = (name: unknown): boolean => /^[a-h][1-8]$/i.test(String(name));

export function getGameStatus(state: GameState): GameStatus {
  const game = gameOf(state);
  const kind = outcomeOf(game)?.kind;
  if (kind === undefined) return game.position.inCheck() ? "check" : "active";
  return kind === "checkmate" || kind === "stalemate" ? kind : "draw";
}

/** Also in mate, and in a position that may be claimed as a draw, where the status does not tell. */
export const isCheck = (state: GameState): boolean => gameOf(state).position.inCheck();

/** Whether a side has the material to mate, with the other's help. If not, the other's fallen flag is a draw. */
export const canMate = (state: GameState, color: ColorName): boolean =>
  couldMate(gameOf(state).position, colorNamed(color));

/** Undefined unless the game is drawn. */
export function getDrawReason(state: GameState): DrawReason | undefined {
  const kind = outcomeOf(gameOf(state))?.kind;
  return kind === "checkmate" ? undefined : kind;
}

export function getBitboards(state: GameState): Bitboards {
  const { position } = gameOf(state);
  return {
    white: position.byColor(Color.White),
    black: position.byColor(Color.Black),
    pawn: position.byRole(Role.Pawn),
    knight: position.byRole(Role.Knight),
    bishop: position.byRole(Role.Bishop),
    rook: position.byRole(Role.Rook),
    queen: position.byRole(Role.Queen),
    king: position.byRole(Role.King),
  };
}
