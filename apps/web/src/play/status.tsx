import { getGameStatus } from "@ferz/api";
import { sideName } from "@ferz/ui";
import type { JSX } from "preact";
import { resultOf } from "../ending";
import { type Match, matchEnding } from "./match";

interface StatusProps {
  readonly match: Match;
  /** Replaces the usual second line. */
  readonly note?: string;
  readonly onResume: () => void;
}

/** Whose turn it is, or how the game ended. Screen readers announce it. */
export function Status({ match, note, onResume }: StatusProps): JSX.Element {
  const [tone, headline, detail] = describe(match);
  return (
    <div class={`status ${tone}`} role="status">
      <h2>{headline}</h2>
      <p>{note ?? detail}</p>
      {match.isPaused && (
        <button type="button" class="button primary" onClick={onResume}>
          Resume
        </button>
      )}
    </div>
  );
}

function describe(match: Match): [tone: string, headline: string, detail: string] {
  const { state, player } = match;
  const ending = matchEnding(match);
  if (ending) {
    const detail = `${resultOf(ending).replaceAll("1/2", "½").replace("-", "–")} by ${ending.reason}`;
    if (!ending.winner) return ["over", "Draw", detail];
    return ending.winner === player
      ? ["over victory", "You win", detail]
      : ["over defeat", "Ferz wins", detail];
  }
  if (match.isPaused) return ["", "Paused", state.turn === player ? "It is your move" : "It is Ferz's move"];
  const last = state.lastMove?.san;
  if (state.turn !== player)
    return ["thinking", "Ferz is thinking", last ? `You played ${last}` : `You play ${sideName(player)}`];
  const headline = getGameStatus(state) === "check" ? "Check: your move" : "Your move";
  return ["", headline, last ? `Ferz played ${last}` : "Click or drag a piece"];
}
