// Games that were played elsewhere, as a game file holds them.
import { type Position, startPosition } from "@ferz/board";
import { streamText } from "@ferz/command/files";
import { type Game, gameHistory } from "@ferz/movegen";
import { describePgnError, type PgnGame, replayPgn, streamPgn } from "@ferz/notation";
import { contains, countOnes, type Move, type Score, squaresOf } from "@ferz/types";
import { MAX_SET_UP_STEPS, manBits, STANDARD_START, START_COUNT, stateBits } from "./core/start";
import { GameResult, NO_LABEL, stepOf } from "./core/step";
import type { GameRecord } from "./game-file";

export interface PgnOptions {
  /** The half-moves of each game that are read. */
  readonly plies?: number;
  readonly labelOf: (position: Position) => Score;
}

const RESULTS: Readonly<Record<PgnGame["result"], GameResult>> = {
  "1-0": GameResult.WhiteWins,
  "0-1": GameResult.BlackWins,
  "1/2-1/2": GameResult.Draw,
  "*": GameResult.Draw,
};
const STANDARD_KEY = startPosition().key;

/** The main lines. A game that cannot be used is named in a warning, since one must not stop a million. */
export async function* readPgnGames(
  path: string,
  { plies, labelOf }: PgnOptions,
): AsyncGenerator<GameRecord> {
  for await (const pgn of streamPgn(streamText(path))) {
    const game = pgn.ok ? replayPgn({ ...pgn.value, moves: pgn.value.moves.slice(0, plies) }) : pgn;
    if (!game.ok) console.warn(`warning: ${describePgnError(game.error, path)}; the game is left out`);
    if (!game.ok || !pgn.ok || game.value.plies === 0) continue;
    if (countOnes(gameHistory(game.value)[0].position.occupied()) < MAX_SET_UP_STEPS)
      yield recordOf(game.value, RESULTS[pgn.value.result], labelOf);
    else console.warn(`warning: ${path}:${pgn.value.line}: the game has more than 32 men, and is left out`);
  }
}

function recordOf(game: Game, result: GameResult, labelOf: PgnOptions["labelOf"]): GameRecord {
  const [{ position: start }, ...later] = gameHistory(game);
  const setUp = start.key === STANDARD_KEY ? [] : setUpSteps(start);
  const moves = later.map(({ lastMove, position }) => stepOf(lastMove, labelOf(position), true));
  return {
    start: setUp.length > 0 ? START_COUNT + setUp.length : STANDARD_START,
    result,
    steps: Int32Array.from([...setUp, ...moves]),
  };
}

function setUpSteps(position: Position): number[] {
  const men = squaresOf(position.occupied()).map((square) =>
    manBits(position.pieceAt(square), square, contains(position.castlingRooks, square)),
  );
  return [stateBits(position.turn, position.enPassant), ...men].map((bits) =>
    stepOf(bits as Move, NO_LABEL, false),
  );
}
