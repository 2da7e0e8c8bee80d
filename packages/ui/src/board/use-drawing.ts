import { useState } from "preact/hooks";
import type { Pen, Shape } from "./arrows";
import type { BoardInput } from "./square-grid";

export interface Drawing extends BoardInput {
  /** The shape that is not finished yet. */
  readonly sketch?: Shape;
}

/** The keys are those of Lichess. */
function penOf({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Pen {
  const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
  return isRed ? (isBlue ? "yellow" : "red") : isBlue ? "blue" : "green";
}

/** A drag draws an arrow and a click a circle. By keyboard both ends are chosen, the same square for a circle. */
export function useDrawing(pen: Pen | undefined, onDraw?: (shape: Shape) => void): Drawing {
  const [sketch, setSketch] = useState<Shape>();

  function finish(to?: string): void {
    setSketch(undefined);
    if (sketch && to) onDraw?.({ ...sketch, to });
  }

  return {
    sketch,
    onPress: (square, event) => setSketch({ from: square, to: square, kind: pen ?? penOf(event) }),
    onDrag: ({ square }) => sketch && square && setSketch({ ...sketch, to: square }),
    onRelease: ({ square }) => finish(square),
    onChoose: (square) =>
      sketch ? finish(square) : setSketch({ from: square, to: square, kind: pen ?? "green" }),
    onCancel: () => finish(),
  };
}
