import type { Difficulty } from "@ferz/api";
import { type Side, sideName } from "@ferz/ui";
import type { JSX } from "preact";
import { LEVELS, levelName, type Match } from "./match";

interface SettingsProps {
  readonly match: Match;
  readonly onSide: (player: Side) => void;
  readonly onDifficulty: (difficulty: Difficulty) => void;
}

/** Both may change in the middle of a game. */
export function Settings({ match, onSide, onDifficulty }: SettingsProps): JSX.Element {
  return (
    <div class="fields">
      <fieldset>
        <legend>Your side</legend>
        <div class="segments">
          {(["white", "black"] as const).map((player) => (
            <button
              type="button"
              key={player}
              aria-pressed={player === match.player}
              onClick={() => player !== match.player && onSide(player)}
            >
              <span class={`token ${player}`} /> {sideName(player)}
            </button>
          ))}
        </div>
      </fieldset>
      <label>
        <span>Difficulty</span>
        <select
          value={match.difficulty}
          onChange={(event) => onDifficulty(LEVELS[event.currentTarget.selectedIndex])}
        >
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {levelName(level)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
