import { applyMove, createInitialGameState, type Difficulty, getStates } from "@ferz/api";
import { START_FEN } from "@ferz/board";
import type { Side } from "@ferz/ui";
import { resultOf } from "../ending";
import type { Format } from "../storage/autosaved";
import { started } from "./clock";
import { isLevel, type Match, matchEnding, namesOf, newMatch, paused } from "./match";

interface SavedMatch extends Omit<Match, "state"> {
  readonly fen: string;
  readonly chess960: boolean;
  /** In UCI's spelling. */
  readonly moves: readonly string[];
}

interface Version1 {
  readonly player: Side;
  readonly difficulty: Difficulty;
  readonly resigned: boolean;
  readonly moves: readonly string[];
}

function restore({ fen, chess960, moves, ...rest }: SavedMatch): Match {
  if (rest.player !== "white" && rest.player !== "black") throw new Error("it names no side");
  if (!isLevel(rest.difficulty)) throw new Error("it names no level");
  let state = createInitialGameState(fen, { chess960 });
  for (const move of moves) {
    const played = applyMove(state, move);
    if (played.error) throw new Error(played.error);
    state = played.state;
  }
  return { ...rest, state };
}

export const MATCH_FORMAT: Format<Match, SavedMatch, Version1, SavedMatch> = {
  kind: "game",
  fresh: () => newMatch({ player: "white", difficulty: 1400 }),

  summarise(match) {
    const moves = Math.ceil((getStates(match.state).length - 1) / 2);
    // A position that someone set up is work too.
    if (moves === 0 && (match.state.chess960 || match.state.fen === START_FEN)) return undefined;
    const [{ white, black }, ending] = [namesOf(match), matchEnding(match)];
    const facts = [
      match.state.chess960 ? "Chess960 game" : "Game",
      `${moves} ${moves === 1 ? "move" : "moves"}`,
      ending ? resultOf(ending) : "unfinished",
    ];
    return { title: `${white} – ${black}`, detail: facts.join(" · ") };
  },

  // No clock runs in storage.
  save(match) {
    const { state, ...rest } = paused(match);
    const states = getStates(state);
    const moves = states.flatMap(({ lastMove }) => lastMove?.uci ?? []);
    return { ...rest, fen: states[0].fen, chess960: state.chess960, moves };
  },

  restore,

  restoreVersion1: ({ player, difficulty, resigned, moves }) =>
    restore({
      fen: START_FEN,
      chess960: false,
      moves,
      player,
      difficulty,
      startedAt: Date.now(),
      forfeit: resigned ? "resignation" : undefined,
    }),

  // Its clock ran on in storage, so nobody knows how much of the turn was played.
  restoreVersion2: ({ clock, ...rest }) =>
    paused(restore({ ...rest, clock: clock && started(clock, undefined) })),
};
