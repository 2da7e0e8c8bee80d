// From PGN's text to games under the rules, and back.
import { describeFenError, formatFen, needsChess960, parseFen, START_FEN } from "@ferz/board";
import { type Game, gameFrom, type Outcome, play, stagesOf } from "@ferz/movegen";
import { Color, err, ok, type Result } from "@ferz/types";
import { describeSanError, formatSan, parseSan } from "../san";
import { type PgnContent, type PgnError, type PgnGame, type PgnResult, tagOf } from "./game";

const STANDARD = /^(?:|\?|standard|chess|normal|classical|from ?position)$/i;
const CHESS960 = /^(?:chess ?960|960|frc|dfrc|fischer? ?r?andom(?: chess)?|freestyle)$/i;

const variantOf = (pgn: PgnContent): string => tagOf(pgn, "Variant")?.trim() ?? "";

/** By its `Variant` tag. A Shredder-FEN start is Chess960 without one: see `needsChess960`. */
export const isChess960Pgn = (pgn: PgnContent): boolean => CHESS960.test(variantOf(pgn));

/** Plays the main line. `chess960` reads a FEN tag by those rules even where no tag names the variant. */
export function replayPgn(pgn: PgnGame, { chess960 = false } = {}): Result<Game, PgnError> {
  const fail = (message: string, line = pgn.line): Result<never, PgnError> =>
    err({ game: pgn.number, line, message });
  if (!isChess960Pgn(pgn) && !STANDARD.test(variantOf(pgn))) {
    return fail(`the variant is ${variantOf(pgn)}; only standard chess and Chess960 are supported`);
  }
  const start = parseFen(tagOf(pgn, "FEN") || START_FEN, { chess960: chess960 || isChess960Pgn(pgn) });
  if (!start.ok) return fail(`in the FEN tag, ${describeFenError(start.error)}`);

  let game = gameFrom(start.value);
  for (const { san, line } of pgn.moves) {
    const move = parseSan(game.position, san);
    if (!move.ok) return fail(`move ${game.position.fullmoves}: ${describeSanError(move.error)}`, line);
    game = play(game, move.value);
  }
  return ok(game);
}

/** The game's moves, with the given tags and those that its start needs. */
export function pgnOf(game: Game, tags: Iterable<readonly [string, string]>, result: PgnResult): PgnContent {
  const stages = stagesOf(game);
  const start = stages[0].position;
  const pgn: PgnContent = {
    tags: new Map(tags),
    moves: stages
      .slice(1)
      .map((stage, ply) => ({ san: formatSan(stages[ply].position, stage.lastMove, stage.position) })),
    result,
  };
  if (needsChess960(start) && !isChess960Pgn(pgn)) pgn.tags.set("Variant", "Chess960");
  const fen = formatFen(start, "x-fen");
  if (fen !== START_FEN || isChess960Pgn(pgn)) pgn.tags.set("SetUp", "1").set("FEN", fen);
  return pgn;
}

export function resultOf(outcome: Outcome | undefined): PgnResult {
  if (outcome === undefined) return "*";
  if (outcome.kind !== "checkmate") return "1/2-1/2";
  return outcome.winner === Color.White ? "1-0" : "0-1";
}
