import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Arrows } from "./arrows";
import { type BoardProps, cellsOf } from "./board";
import { cellOf, type RoleName, type Step, squareAt, turnOf } from "./placement";
import { Promotion } from "./promotion";

export interface BoardMove extends Step {
  readonly promotion?: RoleName;
}

interface PlayableBoardProps<M extends BoardMove> extends BoardProps {
  /** What the player may play now. */
  readonly moves: readonly M[];
  readonly onMove: (move: M) => void;
}

interface Drag {
  readonly from: string;
  /** A second click on a selected man puts him down. */
  readonly wasSelected: boolean;
  /** In squares, from the centre of `from`. Absent until the pointer moves. */
  readonly offset?: readonly [number, number];
}

const CURSOR_KEYS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const isOnBoard = (index: number): boolean => index >= 0 && index < 8;

/** A board that takes moves by click, drag or keyboard. */
export function PlayableBoard<M extends BoardMove>(props: PlayableBoardProps<M>): JSX.Element {
  const { fen, bottom, moves, onMove, lastMove } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [selected, select] = useState<string>();
  const [drag, setDrag] = useState<Drag>();
  const [promotions, setPromotions] = useState<readonly M[]>();
  const [dropped, setDropped] = useState<Step>();
  const [cursor, setCursor] = useState(squareAt(4, 6, bottom));

  useLayoutEffect(() => {
    select(undefined);
    setDrag(undefined);
    setPromotions(undefined);
  }, [fen, moves.length]);

  const canMove = (square: string): boolean => moves.some(({ from }) => from === square);
  const movesTo = (square: string): M[] => moves.filter(({ from, to }) => from === selected && to === square);

  /** Plays to the square if the selected man can go there, and otherwise selects what stands on it. */
  function touch(square: string): void {
    const choices = movesTo(square);
    setDropped(undefined);
    select(choices.length === 0 && canMove(square) ? square : undefined);
    if (choices.length === 1) onMove(choices[0]);
    if (choices.length > 1) setPromotions(choices);
  }

  /** In squares, from the top left corner. */
  function pointOf(event: PointerEvent): [number, number] {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    return [((event.clientX - left) * 8) / width, ((event.clientY - top) * 8) / width];
  }

  function squareUnder(event: PointerEvent): string | undefined {
    const [column, row] = pointOf(event).map(Math.floor);
    return isOnBoard(column) && isOnBoard(row) ? squareAt(column, row, bottom) : undefined;
  }

  function onPointerDown(event: PointerEvent): void {
    const square = squareUnder(event);
    if (event.button !== 0 || !square) return;
    if (canMove(square) && movesTo(square).length === 0) {
      grid.current?.setPointerCapture(event.pointerId);
      setDrag({ from: square, wasSelected: selected === square });
    }
    touch(square);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!drag) return;
    const [x, y] = pointOf(event);
    const [column, row] = cellOf(drag.from, bottom);
    setDrag({ ...drag, offset: [x - column - 0.5, y - row - 0.5] });
  }

  function onPointerUp(event: PointerEvent): void {
    if (!drag) return;
    const square = squareUnder(event);
    setDrag(undefined);
    if (square && movesTo(square).length > 0) {
      touch(square);
      setDropped({ from: drag.from, to: square });
    } else if (square !== drag.from || drag.wasSelected) select(undefined);
  }

  function onKeyDown(event: KeyboardEvent, square: string): void {
    if (event.key === "Escape") select(undefined);
    const direction = CURSOR_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    const [column, row] = cellOf(square, bottom).map((index, axis) => index + direction[axis]);
    if (isOnBoard(column) && isOnBoard(row))
      (grid.current?.children[row * 8 + column] as HTMLElement | undefined)?.focus();
  }

  /** Pointers are served as they press, so only a click made by a key or a screen reader is news. */
  function onClick(event: MouseEvent, square: string): void {
    if (event.detail > 0) return;
    if (square === selected) select(undefined);
    else touch(square);
  }

  function promote(role?: RoleName): void {
    const move = promotions?.find(({ promotion }) => promotion === role);
    setPromotions(undefined);
    if (move) onMove(move);
  }

  const settled = dropped !== undefined && dropped.from === lastMove?.from && dropped.to === lastMove.to;
  return (
    <div class="board" data-fen={fen}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid of squares */}
      <div
        class="squares"
        role="group"
        aria-label="Board"
        ref={grid}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={() => setDrag(undefined)}
        // A click must not move the focus here, or the arrow keys would stop stepping through the game.
        onMouseDown={(event) => event.preventDefault()}
      >
        {cellsOf(props, settled).map(({ square, man, classes, content }) => {
          const offset = drag?.from === square ? drag.offset : undefined;
          const isTarget = movesTo(square).length > 0;
          const marks = [canMove(square) && "movable", isTarget && "target", offset && "dragged"];
          const label = [square, man && `${man.side} ${man.role}`, isTarget && "legal move"];
          return (
            <button
              type="button"
              key={square}
              class={[classes, ...marks].filter(Boolean).join(" ")}
              style={offset && { "--columns": offset[0], "--rows": offset[1] }}
              data-square={square}
              aria-label={label.filter(Boolean).join(", ")}
              aria-pressed={square === selected}
              tabIndex={square === cursor ? 0 : -1}
              onFocus={() => setCursor(square)}
              onKeyDown={(event) => onKeyDown(event, square)}
              onClick={(event) => onClick(event, square)}
            >
              {content}
            </button>
          );
        })}
      </div>
      <Arrows arrows={props.arrows ?? []} bottom={bottom} />
      {promotions && <Promotion side={turnOf(fen)} onClose={promote} />}
    </div>
  );
}
