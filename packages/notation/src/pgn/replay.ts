// Plays a game's main line under the rules. That is all a book needs, and far cheaper than a tree.
import { describeFenError, needsChess960, Position, parseFen, START_FEN } from "@ferz/board";
import { type Game, gameFrom, makeMove, type Outcome, play } from "@ferz/movegen";
import { Color, colorName, err, type Move, ok, opposite, type Result, unwrap } from "@ferz/types";
import { describeSanError, parseSanOrPass } from "../san";
import { type PgnContent, type PgnError, type PgnGame, type PgnMove, type PgnResult, tagOf } from "./game";
import { inItsLanguage, type Translate } from "./language";

const STANDARD = /^(?:|\?|standard|chess|normal|classical|from ?position)$/i;
const CHESS960 = /^(?:chess ?960|960|frc|dfrc|fischer? ?r?andom(?: chess)?|freestyle)$/i;
/** Nothing has moved yet, and both sides may castle both ways. */
const STARTING_ARRAY = /^\s*[rnbqk]{8}\/p{8}\/8\/8\/8\/8\/P{8}\/[RNBQK]{8}\s+w\s+KQkq/;

const variantOf = (pgn: PgnContent): string => tagOf(pgn, "Variant")?.trim() ?? "";

/** By its `Variant` tag alone: `startOf` knows the other signs. */
export const isChess960Pgn = (pgn: PgnContent): boolean => CHESS960.test(variantOf(pgn));

export interface ReplayOptions {
  /** Reads a FEN tag by the rules of Chess960, even where no tag names the variant. */
  readonly chess960?: boolean;
  /** Lets a side pass the turn. */
  readonly nullMoves?: boolean;
  readonly translate?: Translate;
}

export interface Start {
  readonly position: Position;
  readonly chess960: boolean;
}

export function startOf(pgn: PgnGame, options: ReplayOptions = {}): Result<Start, PgnError> {
  const fail = (message: string): Result<never, PgnError> =>
    err({ game: pgn.number, line: pgn.line, message });
  if (!isChess960Pgn(pgn) && !STANDARD.test(variantOf(pgn))) {
    return fail(`the variant is ${variantOf(pgn)}; only standard chess and Chess960 are supported`);
  }
  const fen = tagOf(pgn, "FEN") || START_FEN;
  const chess960 = options.chess960 || isChess960Pgn(pgn);
  const position = parseFen(fen, { chess960 });
  if (!position.ok) return fail(`in the FEN tag, ${describeFenError(position.error)}`);
  if (chess960 || needsChess960(position.value)) return ok({ position: position.value, chess960: true });
  const standard = { position: position.value, chess960: false };
  if (fen === START_FEN) return ok(standard);

  // Board editors leave `KQkq` in any position, so such rights mean Chess960 only at a start, or if the game uses them.
  const shuffled = unwrap(parseFen(fen, { chess960: true }));
  const playsFrom = (start: Position): boolean =>
    playMainLine(pgn, start, { ...options, nullMoves: true }).ok;
  const isChess960 =
    needsChess960(shuffled) &&
    (STARTING_ARRAY.test(fen) || (!playsFrom(standard.position) && playsFrom(shuffled)));
  return ok(isChess960 ? { position: shuffled, chess960: true } : standard);
}

export interface PlayedPgn {
  readonly game: Game;
  readonly chess960: boolean;
  readonly warnings: readonly PgnError[];
}

export const playPgn = (written: PgnGame, options: ReplayOptions = {}): Result<PlayedPgn, PgnError> =>
  inItsLanguage(written, (pgn, translate) => {
    const start = startOf(pgn, { ...options, translate });
    if (!start.ok) return start;
    const game = playMainLine(pgn, start.value.position, { ...options, translate });
    return game.ok ? ok({ game: game.value, chess960: start.value.chess960, warnings: pgn.warnings }) : game;
  });

export function replayPgn(pgn: PgnGame, options?: ReplayOptions): Result<Game, PgnError> {
  const played = playPgn(pgn, options);
  return played.ok ? ok(played.value.game) : played;
}

/** Keeping every position would take most of the time and memory, so the earlier ones are played again on demand. */
function playMainLine(pgn: PgnGame, start: Position, options: ReplayOptions): Result<Game, PgnError> {
  const position = new Position();
  position.copyFrom(start);
  const moves: Move[] = [];
  for (const written of pgn.moves) {
    // One move behind, since a caller that names the last move needs the position before it.
    if (moves.length > 0) makeMove(position, moves[moves.length - 1]);
    const move = parsePgnMove(pgn, position, written, options);
    if (!move.ok) return move;
    moves.push(move.value);
  }
  const last = moves.pop();
  return ok(last === undefined ? gameFrom(start) : play(gameOfMoves(start, moves, position), last));
}

function gameOfMoves(start: Position, moves: readonly Move[], position: Position): Game {
  if (moves.length === 0) return gameFrom(start);
  let previous: Game | undefined;
  return {
    position,
    lastMove: moves[moves.length - 1],
    plies: moves.length,
    get previous(): Game {
      previous ??= moves.slice(0, -1).reduce(play, gameFrom(start));
      return previous;
    },
  };
}

export function parsePgnMove(
  pgn: PgnGame,
  position: Position,
  { san, line = pgn.line, isOutOfTurn }: PgnMove,
  options: ReplayOptions,
): Result<Move, PgnError> {
  const move = parseSanOrPass(position, options.translate?.(san) ?? san, options);
  if (move.ok && !isOutOfTurn) return move;
  const cause =
    move.ok || (isOutOfTurn && move.error.kind === "illegal")
      ? `${san} is numbered as ${colorName(opposite(position.turn))}'s move, but it is ${colorName(position.turn)}'s turn`
      : describeSanError({ ...move.error, text: san });
  return err({ game: pgn.number, line, message: `move ${position.fullmoves}: ${cause}` });
}

export function resultOf(outcome: Outcome | undefined): PgnResult {
  if (outcome === undefined) return "*";
  if (outcome.kind !== "checkmate") return "1/2-1/2";
  return outcome.winner === Color.White ? "1-0" : "0-1";
}
