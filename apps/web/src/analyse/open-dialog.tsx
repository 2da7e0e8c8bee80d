import { decodeText } from "@ferz/notation/decode";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../controls/dialog";
import { inTime } from "../download-timeout";
import { MAX_INPUT_BYTES, TOO_LARGE } from "./read-input";
import { type Workspace, workspaceOfText } from "./workspace";

interface OpenDialogProps {
  readonly onOpen: (workspace: Workspace) => void;
  readonly onClose: () => void;
}

export function OpenDialog({ onOpen, onClose }: OpenDialogProps): JSX.Element {
  const text = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();

  function open(text: string, name?: string, notes: readonly string[] = []): void {
    const workspace = workspaceOfText(text, name);
    if (workspace.ok) {
      onOpen({ ...workspace.value, warnings: [...notes, ...(workspace.value.warnings ?? [])] });
      onClose();
    } else setError(workspace.error);
  }

  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MAX_INPUT_BYTES) setError(TOO_LARGE);
    else
      await inTime(readText(file)).then(
        ({ text, notes }) => open(text, file.name, notes),
        (error: Error) => setError(`This file cannot be read: ${error.message}`),
      );
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  }

  return (
    <Dialog title="Open a position or a game" isWide onClose={onClose}>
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
        <button type="button" class="button primary" onClick={() => open(text.current?.value ?? "")}>
          Open
        </button>
      </div>
    </Dialog>
  );
}

/** For text that is not UTF-8, the detector of encodings is downloaded. */
async function readText(file: File): Promise<{ text: string; notes: string[] }> {
  const notes: string[] = [];
  const text = await decodeText(new Uint8Array(await file.arrayBuffer()), {
    onGuess: (encoding) => notes.push(`Text that is not UTF-8 was read as ${encoding}.`),
  });
  return { text, notes };
}
