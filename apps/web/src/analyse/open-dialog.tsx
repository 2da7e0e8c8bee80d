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

  function open(text: string, name?: string): void {
    const workspace = workspaceOfText(text, name);
    if (workspace.ok) {
      onOpen(workspace.value);
      onClose();
    } else setError(workspace.error);
  }

  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MAX_INPUT_BYTES) setError(TOO_LARGE);
    else
      await readText(file).then(
        (text) => open(text, file.name),
        (error: Error) => setError(error.message),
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

async function readText(file: File): Promise<string> {
  const { decodeText } = await inTime(import("@ferz/notation/decode"));
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
