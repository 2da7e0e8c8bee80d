import { describeFenError, Position, parseFen, START_FEN, startPosition, Undo } from "@ferz/board";
import { type Game, gameFrom, play } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import { err, ok, type Result } from "@ferz/types";
import { quote, splitAt } from "./words";

/** Above the longest game that FIDE's rules allow, which is 17,697 half-moves. */
export const MAX_GAME_PLIES = 20_000;

const NULL_MOVE = "0000";
const MOVE_SHAPE = /^(?:(?:[a-h][1-8]){2}[qrbn]?|0000)$/i;

/** The game that the last good `position` command described. */
export interface PositionCommand {
  readonly fen: string;
  readonly chess960: boolean;
  readonly moves: readonly string[];
  readonly game: Game;
}

export function initialPosition(): PositionCommand {
  return { fen: START_FEN, chess960: false, moves: [], game: gameFrom(startPosition()) };
}

/** A GUI repeats the whole game on every move, so the moves already in `last` are not played again. */
export function parsePosition(
  words: readonly string[],
  chess960: boolean,
  last: PositionCommand,
): Result<PositionCommand, string> {
  const [[source = "", ...fields], moves] = splitAt("moves", words);
  const isStart = source.toLowerCase() === "startpos";
  if (!isStart && source.toLowerCase() !== "fen")
    return err(`expected startpos or fen, found ${quote(source)}`);
  if (isStart && fields.length > 0) return err(`expected moves after startpos, found ${quote(fields[0])}`);
  if (moves.length > MAX_GAME_PLIES) {
    return err(`the game has ${moves.length} half-moves, expected at most ${MAX_GAME_PLIES}`);
  }

  const fen = isStart ? START_FEN : fields.join(" ");
  const goesOn =
    fen === last.fen && chess960 === last.chess960 && last.moves.every((move, ply) => move === moves[ply]);
  const game = goesOn ? playMoves(last.game, moves, last.moves.length) : replay(fen, moves, chess960);
  return game.ok ? ok({ fen, chess960, moves, game: game.value }) : game;
}

/** The game that a FEN and a list of moves in UCI's notation describe. */
export function replay(fen: string, moves: readonly string[], chess960: boolean): Result<Game, string> {
  const start = parseFen(fen, { chess960 });
  return start.ok ? playMoves(gameFrom(start.value), moves, 0) : err(describeFenError(start.error));
}

function playMoves(start: Game, moves: readonly string[], played: number): Result<Game, string> {
  let game = start;
  for (let ply = played; ply < moves.length; ply++) {
    const move = parseUciMove(game.position, moves[ply]);
    if (move !== undefined) game = play(game, move);
    else if (moves[ply] === NULL_MOVE && !game.position.inCheck()) game = pass(game);
    else {
      const fault = MOVE_SHAPE.test(moves[ply]) ? "is not legal" : "is not written like e2e4 or a7a8q";
      return err(`half-move ${ply + 1}, ${quote(moves[ply])}, ${fault}`);
    }
  }
  return ok(game);
}

/** Analysis boards pass to ask for the threat. No repetition reaches across a pass. */
function pass(game: Game): Game {
  const position = new Position();
  position.copyFrom(game.position);
  position.makeNull(new Undo());
  return gameFrom(position);
}
