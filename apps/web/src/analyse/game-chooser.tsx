import { type PgnGame, tagOf } from "@ferz/notation";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entriesOf, type GameFile } from "./workspace";

interface GameChooserProps {
  readonly file: GameFile;
  readonly onChoose: (index: number) => void;
  readonly onExport: () => void;
}

export function GameChooser({ file, onChoose, onExport }: GameChooserProps): JSX.Element {
  // A file may hold thousands of games, and the page is drawn again for every line the engine finds.
  const options = useMemo(
    () => (
      <optgroup label={file.source.name}>
        {[...entriesOf(file.source).entries()].map(([index, entry]) => {
          const isUnreadable = !entry.ok || file.unreadable?.includes(index);
          return (
            <option key={index} value={index} disabled={isUnreadable}>
              {`${index + 1}. ${isUnreadable ? "Cannot be read: " : ""}${entry.ok ? titleOf(entry.value) : entry.error.message}`}
            </option>
          );
        })}
      </optgroup>
    ),
    [file.source, file.unreadable],
  );

  return (
    <div class="row">
      <select
        aria-label="Game"
        value={file.index}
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

function titleOf(pgn: PgnGame): string {
  const [white, black, event] = ["White", "Black", "Event"].map((name) => tagOf(pgn, name) || "?");
  // The chapters of a study have names, and no players.
  if (white === "?" && black === "?") return tagOf(pgn, "ChapterName") ?? event;
  return `${white} – ${black}, ${pgn.result}`;
}
