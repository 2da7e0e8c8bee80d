import type { MoveReview, NotatedMove } from "@ferz/api";
import { formatMovetext, nodeAt, plyOfFen } from "@ferz/notation";
import type { JSX } from "preact";
import { withLine } from "./edits";
import type { Study } from "./study";

interface VerdictProps {
  /** Of the move that the study shows. */
  readonly review: MoveReview;
  readonly study: Study;
  readonly onChange: (study: Study) => void;
}

const BETTER_PLIES = 6;

/** What is wrong with a move, and the lines that show it. Choosing a line adds it to the game. */
export function Verdict({ review, study, onChange }: VerdictProps): JSX.Element {
  const { move, judgement, best, reason, refutation = [], missed } = review;
  const { tree, path } = study;

  function line(label: string, moves: readonly NotatedMove[], from: Study["path"]): JSX.Element {
    const ucis = moves.map(({ uci }) => uci);
    return (
      <button
        type="button"
        class="button line"
        title="Add this line"
        onClick={() => onChange(withLine(study, ucis, from))}
      >
        <b>{label}</b> {formatMovetext({ moves: [...moves] }, plyOfFen(nodeAt(tree, from).fen))}
      </button>
    );
  }

  return (
    <div class="verdict" role="status">
      <p>
        <b class={judgement}>
          {move.san} is {judgement === "inaccuracy" ? "an" : "a"} {judgement}.
        </b>{" "}
        {reason}
      </p>
      {refutation.length > 0 && line("Refutation", refutation, path)}
      {line("Best", missed?.moves ?? best.moves.slice(0, BETTER_PLIES), path.slice(0, -1))}
    </div>
  );
}
