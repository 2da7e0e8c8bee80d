import { useLayoutEffect, useState } from "preact/hooks";
import type { RoleName, Step } from "./placement";
import type { BoardInput, BoardPoint } from "./square-grid";

export interface BoardMove extends Step {
  readonly promotion?: RoleName;
}

interface Drag {
  readonly from: string;
  /** A second click on a selected man puts him down. */
  readonly wasSelected: boolean;
  /** Absent until the pointer moves. */
  readonly point?: BoardPoint;
}

export interface MoveInput extends BoardInput {
  readonly selected?: string;
  readonly drag?: Drag;
  /** The last move, if it was dragged to its square. */
  readonly dropped?: Step;
  /** A pawn's move that waits for `promote`. */
  readonly promoting?: Step;
  isMovable(square: string): boolean;
  isTarget(square: string): boolean;
  /** Without a role, the move is taken back. */
  promote(role?: RoleName): void;
}

/** Turns clicks, drags and keys into one of `moves`. */
export function useMoveInput<M extends BoardMove>(moves: readonly M[], onMove: (move: M) => void): MoveInput {
  const [selected, select] = useState<string>();
  const [drag, setDrag] = useState<Drag>();
  const [dropped, setDropped] = useState<Step>();
  const [promoting, setPromoting] = useState<Step>();

  const isMovable = (square?: string): boolean => moves.some(({ from }) => from === square);
  const between = (from?: string, to?: string): M[] =>
    moves.filter((move) => move.from === from && move.to === to);
  const isTarget = (square?: string): boolean => between(selected, square).length > 0;

  // A man stays in hand while the opponent's move arrives, as long as he can still move.
  useLayoutEffect(() => {
    if (!isMovable(selected)) onCancel();
    if (between(promoting?.from, promoting?.to).length < 2) setPromoting(undefined);
  }, [moves]);

  function onCancel(): void {
    select(undefined);
    setDrag(undefined);
  }

  /** Plays to the square if the selected man can go there, and otherwise selects what stands on it. */
  function touch(square: string): void {
    const choices = between(selected, square);
    setDropped(undefined);
    select(choices.length === 0 && isMovable(square) ? square : undefined);
    if (choices.length === 1) onMove(choices[0]);
    if (choices.length > 1) setPromoting(choices[0]);
  }

  function onPress(square: string, { button }: PointerEvent): void {
    if (button !== 0) {
      onCancel();
      return;
    }
    if (isMovable(square) && !isTarget(square)) setDrag({ from: square, wasSelected: selected === square });
    touch(square);
  }

  function onRelease({ square }: BoardPoint): void {
    if (!drag) return;
    setDrag(undefined);
    if (square && isTarget(square)) {
      touch(square);
      setDropped({ from: drag.from, to: square });
    } else if (square !== drag.from || drag.wasSelected) select(undefined);
  }

  function promote(role?: RoleName): void {
    const move = between(promoting?.from, promoting?.to).find(({ promotion }) => promotion === role);
    setPromoting(undefined);
    if (move) onMove(move);
  }

  return {
    selected,
    drag,
    dropped,
    promoting,
    isMovable,
    isTarget,
    promote,
    onPress,
    onDrag: (point) => drag && setDrag({ ...drag, point }),
    onRelease,
    onChoose: (square) => (square === selected ? select(undefined) : touch(square)),
    onCancel,
  };
}
