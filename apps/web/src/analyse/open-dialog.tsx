import { type PgnEntry, tagOf } from "@ferz/notation";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../controls";
import { MAX_INPUT_BYTES, TOO_LARGE } from "./read-input";

interface OpenDialogProps {
  /** Returns what is wrong with the text, if anything. */
  readonly onOpen: (text: string) => string | undefined;
  readonly onClose: () => void;
}

export function OpenDialog({ onOpen, onClose }: OpenDialogProps): JSX.Element {
  const text = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();

  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) setError(file.size > MAX_INPUT_BYTES ? TOO_LARGE : onOpen(await file.text()));
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  }

  return (
    <Dialog title="Open a position or a game" onClose={onClose}>
      <textarea
        ref={text}
        aria-label="FEN or PGN"
        placeholder="Paste a FEN or a PGN"
        rows={8}
        spellcheck={false}
      />
      {error && (
        <p class="problem" role="alert">
          {error}
        </p>
      )}
      <input ref={chooser} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
      <div class="choices">
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          Choose a file
        </button>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => setError(onOpen(text.current?.value ?? ""))}
        >
          Open
        </button>
      </div>
    </Dialog>
  );
}

/** The games of a file that has several. */
export function GameOptions({ entries }: { entries: readonly PgnEntry[] }): JSX.Element {
  return (
    <>
      {[...entries.entries()].map(([index, entry]) => (
        <option key={index}>{`${index + 1}. ${titleOf(entry)}`}</option>
      ))}
    </>
  );
}

function titleOf(entry: PgnEntry): string {
  if (!entry.ok) return "Cannot be read";
  const [white, black] = ["White", "Black"].map((side) => tagOf(entry.value, side) ?? "?");
  return `${white} – ${black}, ${entry.value.result}`;
}
