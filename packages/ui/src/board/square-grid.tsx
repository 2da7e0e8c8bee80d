import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell } from "./board";
import { cellOf, type Side, squareAt } from "./placement";

/** Where a pointer is, in squares from the top left corner. */
export interface BoardPoint {
  readonly column: number;
  readonly row: number;
  /** Absent off the board. */
  readonly square?: string;
}

/** What a board does with pointers and keys. */
export interface BoardInput {
  onPress(square: string, event: PointerEvent): void;
  onDrag(point: BoardPoint): void;
  onRelease(point: BoardPoint): void;
  /** The square was chosen by a key or a screen reader. */
  onChoose(square: string): void;
  onCancel(): void;
}

interface SquareGridProps {
  readonly cells: readonly Cell[];
  readonly bottom: Side;
  readonly input: BoardInput;
  readonly selected?: string;
  /** The man on `from` follows the pointer. */
  readonly drag?: { readonly from: string; readonly point?: BoardPoint };
  readonly isMovable: (square: string) => boolean;
  readonly isTarget?: (square: string) => boolean;
}

const CURSOR_KEYS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const isOnBoard = (index: number): boolean => index >= 0 && index < 8;

/** The 64 squares as buttons: one tab stop, with the arrow keys moving among them. */
export function SquareGrid(props: SquareGridProps): JSX.Element {
  const { cells, bottom, input, selected, drag } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(squareAt(4, 6, bottom));

  function pointOf(event: PointerEvent): BoardPoint {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const [column, row] = [event.clientX - left, event.clientY - top].map((pixels) => (pixels * 8) / width);
    if (!isOnBoard(column) || !isOnBoard(row)) return { column, row };
    return { column, row, square: squareAt(Math.floor(column), Math.floor(row), bottom) };
  }

  function onPointerDown(event: PointerEvent): void {
    const { square } = pointOf(event);
    if (!square) return;
    grid.current?.setPointerCapture(event.pointerId);
    // The player is back at the board, so the keys must go there too and no longer into a text field.
    if (document.activeElement?.matches("input, textarea")) grid.current?.focus({ preventScroll: true });
    input.onPress(square, event);
  }

  function onKeyDown(event: KeyboardEvent, square: string): void {
    if (event.key === "Escape") input.onCancel();
    const direction = CURSOR_KEYS[event.key];
    if (!direction || event.shiftKey) return;
    event.preventDefault();
    const [column, row] = cellOf(square, bottom).map((index, axis) => index + direction[axis]);
    if (isOnBoard(column) && isOnBoard(row))
      (grid.current?.children[row * 8 + column] as HTMLElement | undefined)?.focus();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid of squares
    <div
      class="squares"
      role="group"
      aria-label="Board"
      tabIndex={-1}
      ref={grid}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => input.onDrag(pointOf(event))}
      onPointerUp={(event) => input.onRelease(pointOf(event))}
      onPointerCancel={input.onCancel}
      onContextMenu={(event) => event.preventDefault()}
      // A click must not move the focus to a square, or the arrow keys would stop stepping through the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      {cells.map(({ square, man, classes, content }) => {
        const point = drag?.from === square ? drag.point : undefined;
        const [column, row] = cellOf(square, bottom);
        const isTarget = props.isTarget?.(square);
        const marks = [props.isMovable(square) && "movable", isTarget && "target", point && "dragged"];
        const label = [square, man && `${man.side} ${man.role}`, isTarget && "legal move"];
        return (
          <button
            type="button"
            key={square}
            class={[classes, ...marks].filter(Boolean).join(" ")}
            style={point && { "--columns": point.column - column - 0.5, "--rows": point.row - row - 0.5 }}
            data-square={square}
            aria-label={label.filter(Boolean).join(", ")}
            aria-pressed={square === selected}
            tabIndex={square === cursor ? 0 : -1}
            onFocus={() => setCursor(square)}
            onKeyDown={(event) => onKeyDown(event, square)}
            // Pointers are served as they press, so only a click without one is news.
            onClick={(event) => event.detail === 0 && input.onChoose(square)}
          >
            {content}
          </button>
        );
      })}
    </div>
  );
}
