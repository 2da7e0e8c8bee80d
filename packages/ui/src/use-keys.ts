import { useLayoutEffect } from "preact/hooks";

/** Shortcuts for the whole page, by `KeyboardEvent.key`. They yield to typing, dialogs and the board. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = actions[event.key];
      const isTaken =
        event.defaultPrevented ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        (event.target as Element).closest("input:not([type=checkbox]), textarea, select, dialog");
      if (!action || isTaken) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
