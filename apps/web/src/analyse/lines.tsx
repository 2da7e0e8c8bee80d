import type { Analysis, GameState, Line } from "@ferz/api";
import { expectedPoints } from "@ferz/api/judge";
import { formatMovetext, formatScore, plyOfFen } from "@ferz/notation";
import { Icon, type Side, sideName, useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { endingOf } from "../ending";

interface BarProps {
  readonly line?: Line;
  readonly isOn: boolean;
  readonly bottom: Side;
}

/** White's share of the bar is the share of a point that the score is worth. */
export function EvaluationBar({ line, isOn, bottom }: BarProps): JSX.Element {
  // Until the engine has a score for a new position, the bar stays where it was.
  const shown = useRef(line);
  if (line || !isOn) shown.current = line;
  return (
    <div
      class={`evaluation-bar ${bottom}`}
      role="img"
      aria-label={`Evaluation ${line ? formatScore(line) : "unknown"}`}
    >
      <div style={{ height: `${100 * shareOf(shown.current)}%` }} />
    </div>
  );
}

export const shareOf = (line?: Line): number =>
  line?.mate === undefined ? expectedPoints(line?.score ?? 0) : Number(line.score > 0);

interface LinesProps {
  readonly state: GameState;
  readonly analysis?: Analysis;
  /** Says what else the engine is doing. */
  readonly note?: string;
  readonly isOn: boolean;
  readonly onToggle: () => void;
  /** In words. Absent unless it is asked for. */
  readonly threat?: string;
  readonly onToggleThreat: () => void;
  /** Takes moves in UCI. */
  readonly onAdd: (moves: readonly string[]) => void;
}

/** Choosing a line plays its first move, and the button beside it adds all of it. */
export function Lines({
  state,
  analysis,
  note,
  isOn,
  onToggle,
  threat,
  onToggleThreat,
  onAdd,
}: LinesProps): JSX.Element {
  const ending = endingOf(state);
  const lines = analysis?.lines.filter(({ moves }) => moves.length > 0) ?? [];
  const add = (line: Line): void => onAdd(line.moves.map(({ uci }) => uci));
  useKeys({ l: onToggle, x: onToggleThreat, a: lines.at(0) && (() => add(lines[0])) });
  const verdict =
    ending && `${ending.winner ? `${sideName(ending.winner)} wins` : "Draw"} by ${ending.reason}`;
  return (
    <section class="lines" aria-label="Best lines">
      <div class="lines-heading">
        <b>{analysis && !ending && formatScore(analysis.lines[0])}</b>
        <span class="muted">{note ?? verdict ?? (analysis && `depth ${analysis.depth}`)}</span>
        <label title="Show the opponent's threat (X)">
          Threat <input type="checkbox" checked={threat !== undefined} onChange={onToggleThreat} />
        </label>
        <label>
          Engine <input type="checkbox" checked={isOn} onChange={onToggle} />
        </label>
      </div>
      {threat && (
        <p class="threat" role="status">
          {threat}
        </p>
      )}
      {isOn && (
        <ol>
          {[...lines.entries()].map(([rank, line]) => (
            <li key={rank}>
              <button type="button" onClick={() => onAdd([line.moves[0].uci])}>
                <b class={line.score < 0 ? "score black" : "score"}>{formatScore(line)}</b>
                <span>{formatMovetext({ moves: [...line.moves] }, plyOfFen(state.fen))}</span>
              </button>
              <button
                type="button"
                class="add"
                title="Add the whole line"
                aria-label={`Add line ${rank + 1}`}
                onClick={() => add(line)}
              >
                <Icon name="plus" />
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
