import type { JSX } from "preact";
import { Arrows, type Pen, type Shape } from "./arrows";
import { type BoardProps, cellsOf } from "./board";
import { Promotion } from "./promotion";
import { type BoardInput, SquareGrid } from "./square-grid";
import { useDrawing } from "./use-drawing";
import { type BoardMove, useMoveInput } from "./use-move-input";

export interface PlayableBoardProps<M extends BoardMove> extends BoardProps {
  /** What the player may play now. */
  readonly moves: readonly M[];
  readonly onMove: (move: M) => void;
  /** Called as any square is pressed. */
  readonly onTouch?: () => void;
  /** If given, the right button draws. */
  readonly onDraw?: (shape: Shape) => void;
  /** If given, every pointer and key draws in this colour, and nothing moves. */
  readonly pen?: Pen;
}

const RIGHT_BUTTON = 2;

/** A board that takes moves and drawings by click, drag or keyboard. */
export function PlayableBoard<M extends BoardMove>(props: PlayableBoardProps<M>): JSX.Element {
  const { fen, bottom, lastMove, arrows = [], pen, onDraw } = props;
  const moving = useMoveInput(props.moves, props.onMove);
  const drawing = useDrawing(pen, onDraw);
  const { dropped, promoting } = moving;

  const active = pen || drawing.sketch ? drawing : moving;
  const input: BoardInput = {
    ...active,
    onPress(square, event) {
      props.onTouch?.();
      const draws = pen || (onDraw && event.button === RIGHT_BUTTON);
      if (draws) moving.onCancel();
      (draws ? drawing : moving).onPress(square, event);
    },
  };

  const isSettled = dropped !== undefined && dropped.from === lastMove?.from && dropped.to === lastMove.to;
  return (
    <div class={pen ? "board drawing" : "board"} data-fen={fen}>
      <SquareGrid
        cells={cellsOf(props, isSettled)}
        bottom={bottom}
        input={input}
        selected={moving.selected}
        drag={moving.drag}
        isMovable={moving.isMovable}
        isTarget={moving.isTarget}
      />
      <Arrows arrows={drawing.sketch ? [drawing.sketch, ...arrows] : arrows} bottom={bottom} />
      {promoting && <Promotion side={promoting.to[1] === "8" ? "white" : "black"} onClose={moving.promote} />}
    </div>
  );
}
