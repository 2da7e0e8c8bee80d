import { Icon } from "@ferz/ui";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

export function FenField({ fen }: { fen: string }): JSX.Element {
  const text = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(fen);
      setCopied(fen);
    } catch {
      // A page on plain HTTP has no clipboard, but the player can copy what is selected.
      if (text.current) getSelection()?.selectAllChildren(text.current);
    }
  }

  return (
    <div class="row fen">
      <code ref={text}>{fen}</code>
      <button type="button" class="button" onClick={copy}>
        <Icon name="copy" /> {copied === fen ? "Copied" : "Copy FEN"}
      </button>
    </div>
  );
}
