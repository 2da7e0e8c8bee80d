import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Piece } from "./piece";
import type { RoleName, Side } from "./placement";

const CHOICES: readonly RoleName[] = ["queen", "rook", "bishop", "knight"];

interface PromotionProps {
  readonly side: Side;
  /** Without a role, the player thought better of it. */
  readonly onClose: (role?: RoleName) => void;
}

export function Promotion({ side, onClose }: PromotionProps): JSX.Element {
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.querySelector("button")?.focus();
    return () => (opener as HTMLElement | null)?.focus({ preventScroll: true });
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    const role = CHOICES["qrbn".indexOf(event.key.toLowerCase())];
    const sibling = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" } as const;
    if (role || event.key === "Escape") {
      event.preventDefault();
      onClose(role);
    } else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      (document.activeElement?.[sibling[event.key]] as HTMLElement | null)?.focus();
    }
  }

  return (
    <div
      class="promotion"
      role="dialog"
      aria-label="Promote to"
      ref={dialog}
      onKeyDown={onKeyDown}
      // The tap that opened this ends on it, and would take the focus away.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => event.target === event.currentTarget && onClose()}
    >
      {CHOICES.map((role) => (
        <button type="button" key={role} aria-label={role} onClick={() => onClose(role)}>
          <Piece side={side} role={role} />
        </button>
      ))}
    </div>
  );
}
