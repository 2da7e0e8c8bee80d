import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, isWide, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it properly hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog class={isWide ? "card wide" : "card"} aria-label={title} ref={dialog} onCancel={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
