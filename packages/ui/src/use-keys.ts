import { useLayoutEffect } from "preact/hooks";

const TYPING = "input:not([type=checkbox], [type=radio]), textarea, dialog";
/** A drop-down list needs these to be used at all. */
const LIST_KEYS = ["ArrowUp", "ArrowDown"];

/** As in `f`, `ArrowLeft`, `Shift+ArrowLeft` and `Control+z`. A Mac's Command counts as Control. */
function nameOf({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toLowerCase() : shiftKey ? `Shift+${key}` : key;
  return ctrlKey || metaKey ? `Control+${name}` : name;
}

/** Shortcuts for the whole page. They yield to typing, dialogs and the board's cursor. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      const isTaken =
        event.defaultPrevented ||
        event.altKey ||
        target.closest(TYPING) ||
        (target.matches("select") && LIST_KEYS.includes(event.key));
      const action = isTaken ? undefined : actions[nameOf(event)];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
