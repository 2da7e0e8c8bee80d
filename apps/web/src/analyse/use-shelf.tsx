import type { PgnEntry } from "@ferz/notation";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GameOptions } from "./open-dialog";
import { readInput } from "./read-input";
import { type Study, studyOf } from "./study";

export interface Shelf {
  /** Opens the text's first game, or returns what is wrong with it. */
  open(text: string): string | undefined;
  clear(): void;
  /** A choice among the games if there are several, and any fault in the one chosen or pasted. */
  readonly controls: JSX.Element;
}

/** The games that were last opened. Pasting anywhere on the page opens too. */
export function useShelf(onOpen: (study: Study) => void): Shelf {
  const [entries, setEntries] = useState<readonly PgnEntry[]>([]);
  const [problem, setProblem] = useState<string>();

  function show(entry: PgnEntry): void {
    const study = studyOf(entry);
    setProblem(study.ok ? undefined : study.error);
    if (study.ok) onOpen(study.value);
  }

  function open(text: string): string | undefined {
    const read = readInput(text);
    if (!read.ok) return read.error;
    const first = studyOf(read.value[0]);
    // One bad game must not lock away the others.
    if (!first.ok && read.value.length === 1) return first.error;
    setEntries(read.value);
    show(read.value[0]);
    return undefined;
  }

  useLayoutEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      if ((target as Element).closest?.("input, dialog")) return;
      const fault = open(clipboardData?.getData("text") ?? "");
      if (fault) setProblem(fault);
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  });

  // A file may hold thousands of games, and the page is drawn again for every line the engine finds.
  const options = useMemo(() => <GameOptions key={entries} entries={entries} />, [entries]);
  const controls = (
    <>
      {entries.length > 1 && (
        <select aria-label="Game" onChange={(event) => show(entries[event.currentTarget.selectedIndex])}>
          {options}
        </select>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
  function clear(): void {
    setEntries([]);
    setProblem(undefined);
  }
  return { open, clear, controls };
}
