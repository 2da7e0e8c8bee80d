import { Icon } from "@ferz/ui";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

export function FenField({ fen }: { fen: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(fen);
      setCopied(fen);
    } catch {
      // A page on plain HTTP has no clipboard, but the player can copy what is selected.
      field.current?.select();
    }
  }

  return (
    <div class="row">
      <input ref={field} aria-label="FEN" value={fen} readOnly onFocus={() => field.current?.select()} />
      <button type="button" class="button" onClick={copy}>
        <Icon name="copy" /> {copied === fen ? "Copied" : "Copy FEN"}
      </button>
    </div>
  );
}
