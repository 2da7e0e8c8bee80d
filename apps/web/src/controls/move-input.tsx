import type { GameState } from "@ferz/api";
import { useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusGroup } from "./keep-focus";

interface MoveInputProps {
  /** A complaint lapses when this changes. */
  readonly state: GameState;
  /** Returns what is wrong with the move, if anything. */
  readonly onMove: (text: string) => string | undefined;
}

/** Takes a typed move, in SAN or UCI. */
export function MoveInput({ state, onMove }: MoveInputProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => setError(undefined), [state]);
  useKeys({ m: () => input.current?.focus() });

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLInputElement>): void {
    const field = event.currentTarget;
    if (event.key === "Escape") focusGroup(field.parentElement);
    if (event.key !== "Enter" || field.value.trim() === "") return;
    const problem = onMove(field.value.trim());
    setError(problem);
    if (!problem) field.value = "";
  }

  return (
    <div class="move-input">
      <input
        ref={input}
        aria-label="Type a move"
        aria-keyshortcuts="m"
        aria-invalid={error !== undefined}
        placeholder="Type a move, such as Nf3"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onKeyDown={onKeyDown}
        onInput={() => setError(undefined)}
      />
      {error && <p role="alert">{error}</p>}
    </div>
  );
}
