import type { Difficulty } from "@ferz/api";
import { MAX_ELO, MIN_ELO, NAMED_RATINGS } from "@ferz/human";
import type { JSX } from "preact";
import { levelName } from "./match";

interface LevelSliderProps {
  readonly level: Difficulty;
  readonly onChange: (level: Difficulty) => void;
}

const STEP = 50;
/** Full strength is one step past the last rating. */
const NAMED_PLACES = { ...NAMED_RATINGS, max: MAX_ELO + STEP };

export function LevelSlider({ level, onChange }: LevelSliderProps): JSX.Element {
  const levelAt = (place: number): Difficulty => (place > MAX_ELO ? "max" : place);
  const place = typeof level === "number" ? level : NAMED_PLACES[level];
  const name = levelName(levelAt(place));
  return (
    <div class="fields level">
      <label>
        <span>
          Difficulty <strong aria-hidden="true">{name}</strong>
        </span>
        <input
          type="range"
          min={MIN_ELO}
          max={NAMED_PLACES.max}
          step={STEP}
          value={place}
          aria-valuetext={name}
          onInput={(event) => onChange(levelAt(event.currentTarget.valueAsNumber))}
        />
      </label>
    </div>
  );
}
