import type { Judgement } from "@ferz/api";
import { isMistake, JUDGEMENT_MARKS, summarise } from "@ferz/api/judge";
import { Chart, type Point, type Series, type Side, sideName } from "@ferz/ui";
import type { JSX } from "preact";
import { Action } from "../controls/action";
import { shareOf } from "./lines";
import type { ReviewProgress } from "./use-review";

const SIDES = ["white", "black"] as const;
const JUDGEMENTS = ["inaccuracy", "mistake", "blunder"] as const;
const PLURALS: Record<Judgement, string> = {
  inaccuracy: "Inaccuracies",
  mistake: "Mistakes",
  blunder: "Blunders",
};

interface ReviewProps {
  readonly progress: ReviewProgress;
  /** The main line has moves that it did not have when it was reviewed. */
  readonly isOutdated: boolean;
  /** Absent while the board shows another line. */
  readonly ply?: number;
  /** The last ply that the line on the board shares with the reviewed one. */
  readonly fork: number;
  readonly names: Record<Side, string>;
  readonly onPick: (ply: number) => void;
  /** Absent while the review goes on. */
  readonly onPractise?: (side: Side) => void;
}

/** The course of the game, with each player's mistakes. Choosing a count goes to the next of its kind. */
export function Review({
  progress: { moves, plies },
  isOutdated,
  ply,
  fork,
  names,
  onPick,
  onPractise,
}: ReviewProps): JSX.Element {
  const points = moves.map(({ after }, index): Point => [index + 1, shareOf(after)]);
  const marks = JUDGEMENTS.map(
    (judgement): Series => ({
      shape: "dots",
      tone: judgement,
      points: points.filter((_, index) => moves[index].judgement === judgement),
    }),
  );

  function showNext(side: Side, judgement: Judgement): void {
    const found = moves.flatMap((move, index) =>
      move.mover === side && move.judgement === judgement ? index + 1 : [],
    );
    onPick(found.find((at) => at > fork) ?? found[0]);
  }

  const mistakes = moves.flatMap(({ judgement }, index) => (judgement ? index + 1 : []));
  const goTo = (target?: number) => (target === undefined ? undefined : () => onPick(target));

  return (
    <section class="review" aria-label="Review">
      {isOutdated ? (
        <p class="outdated">This review is out of date: the main line has changed. Review it again.</p>
      ) : (
        <Chart
          label="White's chances, move by move"
          series={[
            { shape: "area", tone: "white", points: [[0, shareOf(moves[0]?.best)], ...points] },
            ...marks,
          ]}
          guides={[{ y: 0.5 }]}
          x={[0, plies]}
          y={[-0.06, 1.06]}
          height={72}
          cursor={ply}
          onPick={(x) => onPick(Math.round(x))}
        />
      )}
      {moves.length === plies && (
        <table>
          <thead>
            <tr>
              <td />
              <th class="muted">Accuracy</th>
              {JUDGEMENTS.map((judgement) => (
                <th key={judgement} class={judgement} title={PLURALS[judgement]}>
                  {JUDGEMENT_MARKS[judgement]}
                </th>
              ))}
              <th class="muted" title="Average loss, in centipawns">
                Loss
              </th>
            </tr>
          </thead>
          <tbody>
            {SIDES.map((side) => {
              const summary = summarise(moves, side);
              return (
                <tr key={side}>
                  <th scope="row">{names[side]}</th>
                  <td class="accuracy">{summary.accuracy === undefined ? "–" : `${summary.accuracy}%`}</td>
                  {JUDGEMENTS.map((judgement) => (
                    <td key={judgement}>
                      <button
                        type="button"
                        class="count"
                        aria-label={`${PLURALS[judgement]} by ${side}: ${summary[judgement]}`}
                        disabled={summary[judgement] === 0}
                        onClick={() => showNext(side, judgement)}
                      >
                        {summary[judgement]}
                      </button>
                    </td>
                  ))}
                  <td>{summary.averageLoss}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <div class="actions">
        <Action
          icon="previous"
          label="Previous mistake"
          shortcut="k"
          onClick={goTo(mistakes.findLast((at) => at < (ply ?? fork + 1)))}
        />
        <Action
          icon="next"
          label="Next mistake"
          shortcut="j"
          onClick={goTo(mistakes.find((at) => at > fork))}
        />
      </div>
      {onPractise && (
        <div class="choices">
          {SIDES.map((side) => (
            <button
              key={side}
              type="button"
              class="button"
              disabled={!moves.some((move) => move.mover === side && isMistake(move))}
              onClick={() => onPractise(side)}
            >
              Practise {sideName(side)}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
