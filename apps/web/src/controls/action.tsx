import { Icon, type IconName, useKeys } from "@ferz/ui";
import type { JSX } from "preact";

interface ActionProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut?: string;
  /** Given for a button that turns something on and off. */
  readonly isPressed?: boolean;
  /** Absent while there is nothing to do. The button can still hold the focus then. */
  readonly onClick?: () => void;
}

export function Action({ icon, label, shortcut, isPressed, onClick }: ActionProps): JSX.Element {
  useKeys(shortcut ? { [shortcut]: onClick } : {});
  return (
    <button
      type="button"
      class="button action"
      title={shortcut && `${label} (${shortcut.replace(/\b\w$/, (letter) => letter.toUpperCase())})`}
      aria-keyshortcuts={shortcut}
      aria-pressed={isPressed}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
