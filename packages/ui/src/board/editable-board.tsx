import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cellsOf } from "./board";
import { type Man, type Placement, placementOf, type Side } from "./placement";
import { type BoardPoint, SquareGrid } from "./square-grid";

/** What a click on a square does: place that man, empty the square, or pick up what stands there. */
export type SetupTool = Man | "erase" | "move";

interface EditableBoardProps {
  /** It need not be a legal position. */
  readonly fen: string;
  readonly bottom: Side;
  readonly tool: SetupTool;
  readonly onChange: (men: Placement) => void;
}

/** A board on which men go anywhere. One that is dragged off it is removed. */
export function EditableBoard({ fen, bottom, tool, onChange }: EditableBoardProps): JSX.Element {
  const men = placementOf(fen);
  const [selected, select] = useState<string>();
  const [drag, setDrag] = useState<{ from: string; point?: BoardPoint }>();

  function onCancel(): void {
    select(undefined);
    setDrag(undefined);
  }

  function change(emptied: string, man?: Man, square?: string): void {
    const next = new Map(men);
    next.delete(emptied);
    onCancel();
    onChange(man && square ? next.set(square, man) : next);
  }

  function onChoose(square: string): void {
    const standing = men.get(square);
    if (tool === "erase") change(square);
    else if (tool !== "move")
      change(square, standing?.side === tool.side && standing.role === tool.role ? undefined : tool, square);
    else if (selected && men.has(selected)) change(selected, men.get(selected), square);
    else select(standing && square);
  }

  function onPress(square: string, { button }: PointerEvent): void {
    if (button !== 0) change(square);
    else {
      if (tool === "move" && !selected && men.has(square)) setDrag({ from: square });
      onChoose(square);
    }
  }

  function onRelease({ square }: BoardPoint): void {
    if (drag && square !== drag.from) change(drag.from, men.get(drag.from), square);
    setDrag(undefined);
  }

  const onDrag = (point: BoardPoint): void => drag && setDrag({ ...drag, point });
  return (
    <div class="board" data-fen={fen}>
      <SquareGrid
        cells={cellsOf({ fen, bottom })}
        bottom={bottom}
        input={{ onPress, onDrag, onRelease, onChoose, onCancel }}
        selected={selected}
        drag={drag}
        isMovable={(square) => tool === "move" && men.has(square)}
      />
    </div>
  );
}
