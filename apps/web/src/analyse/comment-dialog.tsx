import type { Annotations, GameNode } from "@ferz/notation";
import type { JSX } from "preact";
import { Dialog } from "../controls/dialog";
import { type Glyph, MOVE_GLYPHS, POSITION_GLYPHS } from "./glyphs";

interface CommentDialogProps {
  readonly node: GameNode;
  readonly draft: Partial<Annotations>;
  readonly onDraft: (draft: Partial<Annotations>) => void;
  /** Escape keeps the changes too, so that no slip loses what was typed. */
  readonly onClose: () => void;
}

/** A blank line separates two comments. */
const [JOINT, BLANK_LINE] = ["\n\n", /\n\s*\n/];

export function CommentDialog({ node, draft, onDraft, onClose }: CommentDialogProps): JSX.Element {
  const glyphs = draft.glyphs ?? node.glyphs;

  const field = (name: "comments" | "startingComments", label: string): JSX.Element => (
    <textarea
      aria-label={label}
      placeholder={label}
      rows={name === "comments" ? 4 : 2}
      defaultValue={(draft[name] ?? node[name])?.join(JOINT)}
      onInput={(event) => onDraft({ ...draft, [name]: event.currentTarget.value.split(BLANK_LINE) })}
    />
  );

  /** A move takes one glyph of each group. */
  function toggle(chosen: number, group: readonly Glyph[]): void {
    const others = glyphs.filter((glyph) => !group.some(({ number }) => number === glyph));
    const next = glyphs.includes(chosen) ? others : [...others, chosen];
    onDraft({ ...draft, glyphs: next.toSorted((one, other) => one - other) });
  }

  const choices = (group: readonly Glyph[]): JSX.Element => (
    <div class="segments">
      {group.map(({ number, symbol, name }) => (
        <button
          type="button"
          key={number}
          title={name}
          aria-label={name}
          aria-pressed={glyphs.includes(number)}
          onClick={() => toggle(number, group)}
        >
          {symbol}
        </button>
      ))}
    </div>
  );

  return (
    <Dialog title={`Comment on ${node.move?.san ?? "the game"}`} isWide onClose={onClose}>
      {field("comments", "Comment")}
      {node.startingComments && field("startingComments", "Comment before the move")}
      {node.move && choices(MOVE_GLYPHS)}
      {node.move && choices(POSITION_GLYPHS)}
      <button type="button" class="button primary" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
