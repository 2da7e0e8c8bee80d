import type { JSX } from "preact";
import type { Overview } from "../model/view";
import { formatTermination } from "./format";
import { ENGINE_RESULTS, type GameFilter, RESULTS, TROUBLES } from "./game-filter";

interface FilterBarProps {
  readonly overview: Overview;
  readonly filter: GameFilter;
  readonly onChange: (filter: GameFilter) => void;
}

type Choice = readonly [value: string, label: string];

const named = (keys: readonly string[]): Choice[] => keys.map((key) => [key, key]);

export function FilterBar({ overview: { match, standings }, filter, onChange }: FilterBarProps): JSX.Element {
  function change(field: keyof GameFilter, value: string): void {
    const next = { ...filter, [field]: value };
    onChange(next.engine === "" && next.result in ENGINE_RESULTS ? { ...next, result: "" } : next);
  }
  const select = (field: keyof GameFilter, label: string, choices: readonly Choice[]): JSX.Element => (
    <select
      aria-label={label}
      value={filter[field]}
      onChange={(event) => change(field, event.currentTarget.value)}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  const endings = Object.keys(standings.terminations).map(
    (ending): Choice => [ending, formatTermination(ending)],
  );
  return (
    <search class="filters">
      <input
        type="search"
        aria-label="Number or opening"
        placeholder="Game number, opening moves or FEN"
        value={filter.text}
        onInput={(event) => change("text", event.currentTarget.value)}
      />
      {select(
        "engine",
        "Engine",
        match.engines.map(({ name }, engine) => [String(engine), name]),
      )}
      {select("result", "Result", named(Object.keys({ ...(filter.engine && ENGINE_RESULTS), ...RESULTS })))}
      {select("ending", "Ending", [...named(Object.keys(TROUBLES)), ...endings])}
    </search>
  );
}
