import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Action } from "../controls/action";
import { Dialog } from "../controls/dialog";

/** Asks first. Without `onResign` the game is over, and the question ends with it. */
export function ResignAction({ onResign }: { onResign?: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  useLayoutEffect(close, [!onResign]);
  return (
    <>
      <Action icon="flag" label="Resign" shortcut="r" onClick={onResign && (() => setAsking(true))} />
      {isAsking && onResign && (
        <Dialog title="Resign this game?" onClose={close}>
          <div class="choices">
            <button type="button" class="button" onClick={close}>
              Play on
            </button>
            <button type="button" class="button primary" onClick={onResign}>
              Resign
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
