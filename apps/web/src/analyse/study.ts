// A game open for analysis, and where in it the board stands.
import { applyMove, createInitialGameState, type GameState, toPgn } from "@ferz/api";
import { replayEntry, statesOf } from "@ferz/api/internal";
import { formatPgn, type PgnContent, type PgnEntry, readPgn } from "@ferz/notation";
import { err, ok, type Result, unwrap } from "@ferz/types";
import { endingOf, resultOf } from "../ending";
import { type Match, matchEnding, namesOf } from "../play/match";
import type { Store } from "../storage";

export interface Study {
  /** As it was written, so that an export keeps its tags, comments and variations. */
  readonly pgn: PgnContent;
  /** The main line, from its start. */
  readonly game: readonly GameState[];
  /** The line on the board: `game` itself, or a side line that starts with some of the same states. */
  readonly line: readonly GameState[];
  readonly ply: number;
}

export function studyOf(entry: PgnEntry): Result<Study, string> {
  const { state, error } = replayEntry(entry);
  if (!state) return err(error);
  const game = statesOf(state);
  return ok({ pgn: unwrap(entry), game, line: game, ply: 0 });
}

export const studyOfState = (state: GameState, tags = {}): Study =>
  unwrap(studyOf(readPgn(toPgn(state, tags))[0]));

export function studyOfMatch(match: Match): Study {
  const { white, black } = namesOf(match, "Player");
  const ending = matchEnding(match);
  return studyOfState(match.state, {
    Event: "Casual game",
    Date: new Date().toLocaleDateString("sv").replaceAll("-", "."),
    White: white,
    Black: black,
    Result: ending ? resultOf(ending) : "*",
  });
}

/** Follows the line if it has this move, lengthens an unfinished game, and otherwise opens a side line. */
export function withMove(study: Study, next: GameState): Study {
  const { pgn, game, line, ply } = study;
  const continues = (states: readonly GameState[]): boolean =>
    states[ply] === line[ply] && states[ply + 1]?.fen === next.fen;
  const known = [game, line].find(continues);
  if (known) return { ...study, line: known, ply: ply + 1 };

  const longer = [...line.slice(0, ply + 1), next];
  if (line[ply] !== game.at(-1) || pgn.result !== "*" || !next.lastMove)
    return { ...study, line: longer, ply: ply + 1 };
  const ending = endingOf(next);
  const moves = [...pgn.moves, { san: next.lastMove.san }];
  return {
    pgn: { ...pgn, moves, result: ending ? resultOf(ending) : "*" },
    game: longer,
    line: longer,
    ply: ply + 1,
  };
}

/** The last ply that the line on the board shares with the game. */
export const branchPly = ({ game, line }: Study): number =>
  line.findLastIndex((state, ply) => state === game[ply]);

/** The game, with the side line on the board as a variation, or as its sequel if it starts where the game ends. */
export function withSideLine(study: Study, pgn: PgnContent): PgnContent {
  const branch = branchPly(study);
  const moves = sansOf(study.line.slice(branch + 1)).map((san) => ({ san }));
  const replaced = pgn.moves[branch];
  if (moves.length === 0) return pgn;
  if (!replaced) return { ...pgn, moves: [...pgn.moves, ...moves] };
  const variations = [...(replaced.variations ?? []), { moves }];
  return { ...pgn, moves: pgn.moves.with(branch, { ...replaced, variations }) };
}

const sansOf = (states: readonly GameState[]): string[] =>
  states.flatMap(({ lastMove }) => lastMove?.san ?? []);

interface SavedStudy {
  readonly pgn: string;
  /** In SAN, from the start: the line on the board, if it is not the game. */
  readonly sideLine: readonly string[];
  readonly ply: number;
}

export const STUDY_STORE: Store<Study, SavedStudy> = {
  key: "ferz.analysis",
  version: 1,
  noun: "analysis",
  fresh: () => studyOfState(createInitialGameState()),
  save: ({ pgn, game, line, ply }) => ({
    pgn: formatPgn(pgn),
    sideLine: line === game ? [] : sansOf(line),
    ply,
  }),
  restore({ pgn, sideLine, ply }) {
    let study = unwrap(studyOf(readPgn(pgn)[0]));
    for (const san of sideLine) {
      const played = applyMove(study.line[study.ply], san);
      if (played.error) throw new Error(played.error);
      study = withMove(study, played.state);
    }
    if (!study.line[ply]) throw new Error(`it has no ply ${ply}`);
    return { ...study, ply };
  },
};
