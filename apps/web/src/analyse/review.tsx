import { JUDGEMENT_MARKS, type Judgement, type MoveReview, summarise } from "@ferz/api/internal";
import { Chart, type Point, type Series, type Side } from "@ferz/ui";
import type { JSX } from "preact";
import { shareOf } from "./lines";

const JUDGEMENTS = ["inaccuracy", "mistake", "blunder"] as const;
const PLURALS: Record<Judgement, string> = {
  inaccuracy: "Inaccuracies",
  mistake: "Mistakes",
  blunder: "Blunders",
};

interface ReviewProps {
  readonly moves: readonly MoveReview[];
  /** In the whole game. */
  readonly plies: number;
  /** Absent while the board shows a side line. */
  readonly ply?: number;
  readonly names: Record<Side, string>;
  readonly onPick: (ply: number) => void;
}

/** The course of the game, with each player's mistakes. Choosing a count goes to the next of its kind. */
export function ReviewChart({ moves, plies, ply, names, onPick }: ReviewProps): JSX.Element {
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
    onPick(found.find((at) => at > (ply ?? 0)) ?? found[0]);
  }

  return (
    <section class="review" aria-label="Review">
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
      {moves.length < plies ? (
        <p class="muted">{`Reviewing: ${moves.length} of ${plies} half-moves`}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <td />
              {JUDGEMENTS.map((judgement) => (
                <th key={judgement} class={judgement} title={PLURALS[judgement]}>
                  {JUDGEMENT_MARKS[judgement]}
                </th>
              ))}
              <th class="muted">Average loss</th>
            </tr>
          </thead>
          <tbody>
            {(["white", "black"] as const).map((side) => {
              const summary = summarise(moves, side);
              return (
                <tr key={side}>
                  <th scope="row">{names[side]}</th>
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
                  <td>{summary.averageLoss} cp</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </section>
  );
}

/** What the review and the game's author say of one move. */
export function Remark({
  review,
  comments = [],
}: {
  review?: MoveReview;
  comments?: string[];
}): JSX.Element | null {
  // Commands such as `[%clk 0:01:00]` are for programs.
  const comment = comments
    .join(" ")
    .replace(/\[%[^[\]]*\]/g, "")
    .trim();
  if (!review?.judgement && !comment) return null;
  return (
    <p class="remark">
      {review?.judgement && (
        <b class={review.judgement}>
          {review.move.san} is {review.judgement === "inaccuracy" ? "an" : "a"} {review.judgement}.{" "}
          {review.best.moves[0].san} was best.{" "}
        </b>
      )}
      {comment}
    </p>
  );
}
