import {
  deleteLine,
  type Edit,
  type GameTree,
  makeMainLine,
  nodeAt,
  type Path,
  promoteLine,
} from "@ferz/notation";
import { PENS, type Pen, useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { Action } from "../controls/action";
import { CommentDialog } from "./comment-dialog";
import { annotated, edited } from "./edits";
import { redone, undone } from "./history";
import { isDrafted, type Study, shapesOf } from "./study";

interface EditToolsProps {
  readonly study: Study;
  readonly onChange: (study: Study) => void;
  readonly pen?: Pen;
  readonly onPen: (pen?: Pen) => void;
}

/** What can be done to the move on the board, and to its line. */
export function EditTools({ study, onChange, pen, onPen }: EditToolsProps): JSX.Element {
  const { tree, path, draft, earlier, later } = study;
  const node = nodeAt(tree, path);
  const isVariation = path.some((index) => index > 0);
  const apply = (edit: (tree: GameTree, path: Path) => Edit) => (): void =>
    onChange(edited(study, edit(tree, path)));
  const remove = path.length > 0 ? apply(deleteLine) : undefined;
  // The key that a Mac calls Delete.
  useKeys({ Backspace: remove });

  return (
    <div class="edit-tools">
      <div class="actions">
        <Action
          icon="up"
          label="Promote"
          shortcut="u"
          onClick={isVariation ? apply(promoteLine) : undefined}
        />
        <Action icon="top" label="Main line" onClick={isVariation ? apply(makeMainLine) : undefined} />
        <Action icon="trash" label="Delete" shortcut="Delete" onClick={remove} />
        <Action
          icon="comment"
          label="Comment"
          shortcut="c"
          onClick={() => onChange({ ...study, draft: {} })}
        />
        <Action
          icon="pen"
          label="Draw"
          shortcut="d"
          isPressed={pen !== undefined}
          onClick={() => onPen(pen ? undefined : "green")}
        />
        <Action
          icon="back"
          label="Undo"
          shortcut="Control+z"
          onClick={earlier?.length ? () => onChange(undone(study)) : undefined}
        />
        <Action
          icon="forward"
          label="Redo"
          shortcut="Control+y"
          onClick={later?.length ? () => onChange(redone(study)) : undefined}
        />
      </div>
      {pen && (
        <div class="segments pens">
          {PENS.map((each) => (
            <button
              type="button"
              key={each}
              aria-label={`Draw in ${each}`}
              aria-pressed={each === pen}
              onClick={() => onPen(each)}
            >
              <span class={`token ${each}`} />
            </button>
          ))}
          <button
            type="button"
            onClick={() =>
              shapesOf(node).length > 0 && onChange(annotated(study, { arrows: [], circles: [] }))
            }
          >
            Clear
          </button>
        </div>
      )}
      {draft && (
        <CommentDialog
          node={node}
          draft={draft}
          onDraft={(draft) => onChange({ ...study, draft })}
          onClose={() =>
            onChange({ ...(isDrafted(study) ? annotated(study, draft) : study), draft: undefined })
          }
        />
      )}
    </div>
  );
}
