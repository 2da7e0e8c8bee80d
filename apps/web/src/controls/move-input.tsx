import { applyMove, type GameState } from "@ferz/api";
import { useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusGroup } from "./keep-focus";

interface MoveInputProps {
  readonly state: GameState;
  /** Why no move can be made now. */
  readonly refusal?: string;
  readonly onMove: (next: GameState) => void;
}

/** Takes a typed move, in SAN or UCI. */
export function MoveInput({ state, refusal, onMove }: MoveInputProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => setError(undefined), [state]);
  useKeys({ m: () => input.current?.focus() });

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLInputElement>): void {
    const field = event.currentTarget;
    if (event.key === "Escape") focusGroup(field.parentElement);
    if (event.key !== "Enter" || field.value.trim() === "") return;
    const played = applyMove(state, field.value.trim());
    const problem = refusal ?? played.error;
    setError(problem);
    if (problem) return;
    field.value = "";
    onMove(played.state);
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
