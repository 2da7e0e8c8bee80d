import type { JSX } from "preact";
import type { SprtStatus } from "../../record/standings";
import { signed } from "../format";
import type { Overview } from "../model/view";
import { CurveChart, pathOf } from "./curves";
import { toneOf } from "./format";

/** Nearer the start than this share of the way, the pace is mostly noise. */
const LEAST_SHARE_FOR_PACE = 0.2;

/** How far the test has come toward either of its bounds. */
export function SprtProgress({
  standings,
  curve,
  sprt,
}: Overview & { readonly sprt: SprtStatus }): JSX.Element {
  const { llr, lowerBound, upperBound, elo0, elo1, model } = sprt;
  const unit = model === "normalized" ? "normalised Elo" : "Elo";
  return (
    <section class="card">
      <h2>
        SPRT <small>log-likelihood ratio {signed(llr, 2)}</small>
      </h2>
      <CurveChart
        quantity="Log-likelihood ratio"
        curve={curve}
        series={[
          {
            shape: "line",
            tone: toneOf(0),
            points: [[0, 0], ...pathOf(curve, (point) => point.llr)],
            name: "Ratio so far",
          },
        ]}
        guides={[
          { y: upperBound, name: `${signed(upperBound, 2)} accepts H1: ${elo1} ${unit}`, tone: "accept" },
          { y: lowerBound, name: `${signed(lowerBound, 2)} accepts H0: ${elo0} ${unit}`, tone: "reject" },
        ]}
        y={[lowerBound * 1.4, upperBound * 1.4]}
      />
      <p class="note">{describeProgress(sprt, standings.finishedGames)}</p>
    </section>
  );
}

function describeProgress({ llr, lowerBound, upperBound, accepted }: SprtStatus, games: number): string {
  if (accepted) return `${accepted} was accepted after ${games} games.`;
  if (llr === 0) return "The test ends when the line reaches a bound.";
  const share = llr / (llr > 0 ? upperBound : lowerBound);
  const progress = `${Math.floor(100 * share)}% of the way to accepting ${llr > 0 ? "H1" : "H0"}.`;
  if (share < LEAST_SHARE_FOR_PACE) return `${progress} It is too early to say how long the test will take.`;
  const more = Number(Math.ceil(games / share - games).toPrecision(2));
  return `${progress} At the pace so far that would take some ${more} more games, but the line can still turn.`;
}
