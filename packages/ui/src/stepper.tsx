import type { JSX } from "preact";
import { clamp } from "./chart/scale";
import { Icon, type IconName } from "./icon";
import { useKeys } from "./use-keys";

interface StepperProps {
  readonly ply: number;
  readonly plies: number;
  readonly onPick: (ply: number) => void;
  readonly onFlip: () => void;
}

/** Buttons and keys that walk through a game and turn the board. */
export function Stepper({ ply, plies, onPick, onFlip }: StepperProps): JSX.Element {
  const goTo = (target: number) => (): void => onPick(clamp(target, [0, plies]));
  const [first, previous, next, last] = [0, ply - 1, ply + 1, plies].map(goTo);
  useKeys({ Home: first, ArrowLeft: previous, ArrowRight: next, End: last, f: onFlip });

  const button = (icon: IconName, label: string, onClick: () => void, idle = false): JSX.Element => (
    <button type="button" aria-label={label} title={label} aria-disabled={idle} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="stepper">
      {button("first", "First position", first, ply === 0)}
      {button("previous", "Previous move", previous, ply === 0)}
      {button("next", "Next move", next, ply === plies)}
      {button("last", "Last position", last, ply === plies)}
      {button("flip", "Flip board", onFlip)}
    </div>
  );
}
