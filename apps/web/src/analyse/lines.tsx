import type { Analysis, GameState, Line, Move } from "@ferz/api";
import { expectedPoints, formatScore } from "@ferz/api/internal";
import { formatMovetext } from "@ferz/notation";
import { moveNumberOf, type Side, sideName } from "@ferz/ui";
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

/** Counted as PGN does: 0 for White's first move. */
const plyOf = (state: GameState): number =>
  2 * (moveNumberOf(state.fen) - 1) + Number(state.turn === "black");

interface LinesProps {
  readonly state: GameState;
  readonly analysis?: Analysis;
  readonly isOn: boolean;
  readonly onToggle: () => void;
  readonly onMove: (move: Move) => void;
}

/** Choosing a line plays its first move. */
export function Lines({ state, analysis, isOn, onToggle, onMove }: LinesProps): JSX.Element {
  const ending = endingOf(state);
  const lines = analysis?.lines.filter(({ moves }) => moves.length > 0) ?? [];
  const verdict =
    ending && `${ending.winner ? `${sideName(ending.winner)} wins` : "Draw"} by ${ending.reason}`;
  return (
    <section class="lines" aria-label="Best lines">
      <div class="lines-heading">
        <b>{analysis && !ending && formatScore(analysis.lines[0])}</b>
        <span class="muted">{verdict ?? (analysis && `depth ${analysis.depth}`)}</span>
        <label>
          Engine <input type="checkbox" checked={isOn} onChange={onToggle} />
        </label>
      </div>
      {isOn && (
        <ol>
          {[...lines.entries()].map(([rank, line]) => (
            <li key={rank}>
              <button type="button" onClick={() => onMove(line.moves[0])}>
                <b class={line.score < 0 ? "score black" : "score"}>{formatScore(line)}</b>
                <span>{formatMovetext({ moves: [...line.moves] }, plyOf(state))}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
