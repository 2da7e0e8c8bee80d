// A game between the player and Ferz. Immutable, so that a move found for one match can never land in another.
import { applyMove, createInitialGameState, type Difficulty, type GameState } from "@ferz/api";
import { statesOf } from "@ferz/api/internal";
import { otherSide, type Side } from "@ferz/ui";
import { type Ending, endingOf } from "../ending";
import type { Store } from "../storage";

export interface Match {
  readonly state: GameState;
  readonly player: Side;
  readonly difficulty: Difficulty;
  readonly resigned: boolean;
}

const NAMED_LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", max: "Full strength" };
const RATED_LEVELS = [600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200];

export const LEVELS = [...Object.keys(NAMED_LEVELS), ...RATED_LEVELS] as readonly Difficulty[];

export const levelName = (level: Difficulty): string =>
  typeof level === "number" ? `Elo ${level}` : NAMED_LEVELS[level];

export function newMatch(player: Side, difficulty: Difficulty): Match {
  return { state: createInitialGameState(), player, difficulty, resigned: false };
}

export function matchEnding({ state, player, resigned }: Match): Ending | undefined {
  return resigned ? { winner: otherSide(player), reason: "resignation" } : endingOf(state);
}

export function namesOf({ player, difficulty }: Match, you = "You"): Record<Side, string> {
  const ferz = `Ferz (${levelName(difficulty)})`;
  return player === "white" ? { white: you, black: ferz } : { white: ferz, black: you };
}

/** The player takes over the other side. Once the game is over, that starts another. */
export function withPlayer(match: Match, player: Side): Match {
  return matchEnding(match) ? newMatch(player, match.difficulty) : { ...match, player };
}

/** Back to before the player's last move or resignation. Undefined if there is none. */
export function takeBack(match: Match): Match | undefined {
  if (match.resigned) return { ...match, resigned: false };
  const { previous } = match.state;
  const state = previous?.turn === match.player ? previous : previous?.previous;
  return state && { ...match, state };
}

interface SavedMatch extends Omit<Match, "state"> {
  /** In UCI's spelling, from the standard start. */
  readonly moves: readonly string[];
}

export const MATCH_STORE: Store<Match, SavedMatch> = {
  key: "ferz.game",
  version: 1,
  noun: "game",
  fresh: () => newMatch("white", "medium"),
  save: ({ state, ...rest }) => ({
    ...rest,
    moves: statesOf(state).flatMap(({ lastMove }) => lastMove?.uci ?? []),
  }),
  restore({ moves, player, difficulty, resigned }) {
    if (player !== "white" && player !== "black") throw new Error("it names no side");
    if (!LEVELS.includes(difficulty)) throw new Error("it names no level");
    let state = createInitialGameState();
    for (const move of moves) {
      const played = applyMove(state, move);
      if (played.error) throw new Error(played.error);
      state = played.state;
    }
    return { state, player, difficulty, resigned: resigned === true };
  },
};
