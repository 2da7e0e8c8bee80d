import type { JSX } from "preact";
import type { Warning } from "../../record/game";
import type { MatchInfo } from "../../record/match";
import { describeWarningCount } from "../../stats/warnings";
import { nameOf } from "./table";

interface WarningsProps {
  readonly match: MatchInfo;
  readonly warnings: readonly Warning[];
  readonly onShow: (warning: Warning) => void;
}

/** Each with its first case, and the commands that try it again. */
export function Warnings({ match, warnings, onShow }: WarningsProps): JSX.Element {
  return (
    <div class="warnings">
      {warnings.map((warning) => (
        <details key={`${warning.engine} ${warning.kind}`}>
          <summary>
            {nameOf(match, warning.engine)}: {describeWarningCount(warning)}
          </summary>
          <p>
            First in game {warning.game + 1}: {warning.message}.{" "}
            <button type="button" class="link" onClick={() => onShow(warning)}>
              Show the position
            </button>
          </p>
          <pre>{warning.commands.join("\n")}</pre>
          <pre>{warning.info}</pre>
        </details>
      ))}
    </div>
  );
}
