import { applyMove, type GameState } from "@ferz/api";
import { Icon, type IconName, useKeys } from "@ferz/ui";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface ActionProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut?: string;
  /** Absent while there is nothing to do. */
  readonly onClick?: () => void;
}

export function Action({ icon, label, shortcut, onClick }: ActionProps): JSX.Element {
  useKeys(shortcut ? { [shortcut]: onClick } : {});
  return (
    <button
      type="button"
      class="button action"
      title={shortcut && `${label} (${shortcut.toUpperCase()})`}
      aria-keyshortcuts={shortcut}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it properly hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog class="card" aria-label={title} ref={dialog} onCancel={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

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
    if (event.key === "Escape") field.blur();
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
