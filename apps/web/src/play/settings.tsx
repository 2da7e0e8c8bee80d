import { sideName } from "@ferz/ui";
import type { JSX } from "preact";
import { LEVELS, levelName, type Match, withPlayer } from "./match";

/** Both may change in the middle of a game. */
export function Settings({
  match,
  onChange,
}: {
  match: Match;
  onChange: (match: Match) => void;
}): JSX.Element {
  return (
    <div class="settings">
      <fieldset>
        <legend>Your side</legend>
        <div class="segments">
          {(["white", "black"] as const).map((player) => (
            <button
              type="button"
              key={player}
              aria-pressed={player === match.player}
              onClick={() => player !== match.player && onChange(withPlayer(match, player))}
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
          onChange={(event) => onChange({ ...match, difficulty: LEVELS[event.currentTarget.selectedIndex] })}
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
