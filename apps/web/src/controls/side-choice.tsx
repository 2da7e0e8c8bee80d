import { type Side, sideName } from "@ferz/ui";
import type { JSX } from "preact";

interface SideChoiceProps {
  readonly side: Side;
  /** Follows each side's name. */
  readonly suffix?: string;
  readonly onChoose: (side: Side) => void;
}

export function SideChoice({ side, suffix, onChoose }: SideChoiceProps): JSX.Element {
  return (
    <div class="segments">
      {(["white", "black"] as const).map((each) => (
        <button type="button" key={each} aria-pressed={each === side} onClick={() => onChoose(each)}>
          <span class={`token ${each}`} /> {sideName(each)} {suffix}
        </button>
      ))}
    </div>
  );
}
