import { type PgnEntry, tagOf } from "@ferz/notation";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { entriesOf, type GameFile } from "./workspace";

interface GameChooserProps {
  readonly file: GameFile;
  readonly onChoose: (index: number) => void;
  readonly onExport: () => void;
}

export function GameChooser({ file, onChoose, onExport }: GameChooserProps): JSX.Element {
  const select = useRef<HTMLSelectElement>(null);
  // A file may hold thousands of games, and the page is drawn again for every line the engine finds.
  const options = useMemo(
    () => (
      <optgroup label={file.source.name}>
        {[...entriesOf(file.source).entries()].map(([index, entry]) => (
          <option key={index}>{`${index + 1}. ${titleOf(entry)}`}</option>
        ))}
      </optgroup>
    ),
    [file.source],
  );
  // Not `value`, which would jump back from a game that cannot be read, so that the arrow keys never got past it.
  useLayoutEffect(() => {
    if (select.current) select.current.selectedIndex = file.index;
  }, [file]);

  return (
    <div class="row">
      <select
        aria-label="Game"
        ref={select}
        onChange={(event) => onChoose(event.currentTarget.selectedIndex)}
      >
        {options}
      </select>
      <button type="button" class="button" onClick={onExport}>
        Export all
      </button>
    </div>
  );
}

function titleOf(entry: PgnEntry): string {
  if (!entry.ok) return "Cannot be read";
  const [white, black, event] = ["White", "Black", "Event"].map((name) => tagOf(entry.value, name) || "?");
  // The chapters of a study have names, and no players.
  if (white === "?" && black === "?") return tagOf(entry.value, "ChapterName") ?? event;
  return `${white} – ${black}, ${entry.value.result}`;
}
