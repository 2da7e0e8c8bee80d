// A step of a stored game is 32 bits: a move, a bit that says whether it was played, and a score.
import { type Address, addressAt, load16, load32, type Move, type Score, unpackMove } from "@ferz/types/core";

export const MAX_LABEL: Score = 16383;
/** In place of a score, where the position is not to be learnt. */
export const NO_LABEL: Score = -MAX_LABEL - 1;

/** In place of a score that the teacher has yet to give. */
export const WANTED_LABEL: Score = 0;

const PLAYED = 1 << 16;

/** The label is the score of the position after the move, for the side that is to move there. */
export function stepOf(move: Move, label: Score, played: boolean): i32 {
  return move | (played ? PLAYED : 0) | (label << 17);
}

export function stepMove(step: i32): Move {
  return unpackMove(step);
}

export function stepLabel(step: i32): Score {
  return step >> 17;
}

/** The other steps are alternatives: the game goes on from the position before them. */
export function wasPlayed(step: i32): boolean {
  return (step & PLAYED) !== 0;
}

/** Before a game's steps come their number, and then 16 bits each for the start and the `GameResult`. */
export const GAME_HEADER_BYTES = 8;

export function gameLength(game: Address): i32 {
  return load32(game);
}

/** The Chess960 number of its starting position, or else 960 plus the number of steps that set it up. */
export function gameStart(game: Address): i32 {
  return load16(game + 4);
}

export function gameResult(game: Address): GameResult {
  return load16(game + 6);
}

/** After the last step comes the next game. */
export function stepAt(game: Address, index: i32): Address {
  return addressAt(game + GAME_HEADER_BYTES, index, 4);
}

/** White's half-points. */
export enum GameResult {
  BlackWins,
  Draw,
  WhiteWins,
}
