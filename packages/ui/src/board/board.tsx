import type { ComponentChildren, JSX } from "preact";
import { type Arrow, Arrows } from "./arrows";
import { Piece } from "./piece";
import { cellOf, type Man, placementOf, type Side, type Step, squareAt, turnOf } from "./placement";

export interface BoardProps {
  readonly fen: string;
  /** The side that sits below the board. */
  readonly bottom: Side;
  readonly lastMove?: Step;
  /** A move that waits for its turn. */
  readonly premove?: Step;
  /** Whether the side to move is in check. */
  readonly check?: boolean;
  readonly arrows?: readonly Arrow[];
}

export interface Cell {
  readonly square: string;
  readonly man?: Man;
  readonly classes: string;
  readonly content: ComponentChildren;
}

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** The 64 squares in reading order. The man that last moved slides in, unless he is `settled` already. */
export function cellsOf({ fen, bottom, lastMove, premove, check }: BoardProps, settled = false): Cell[] {
  const men = placementOf(fen);
  const turn = turnOf(fen);
  return EIGHT.flatMap((row) =>
    EIGHT.map((column) => {
      const square = squareAt(column, row, bottom);
      const man = men.get(square);
      const classes = [
        "square",
        (row + column) % 2 === 1 && "dark",
        (square === lastMove?.from || square === lastMove?.to) && "last",
        (square === premove?.from || square === premove?.to) && "premove",
        check && man?.role === "king" && man.side === turn && "check",
      ];
      const from = square === lastMove?.to && !settled ? cellOf(lastMove.from, bottom) : undefined;
      const content = (
        <>
          {column === 0 && <span class="rank">{square[1]}</span>}
          {row === 7 && <span class="file">{square[0]}</span>}
          {man && (
            <span
              key={man.side}
              class={from ? "man arriving" : "man"}
              style={from && { "--columns": from[0] - column, "--rows": from[1] - row }}
            >
              <Piece {...man} />
            </span>
          )}
        </>
      );
      return { square, man, classes: classes.filter(Boolean).join(" "), content };
    }),
  );
}

/** A board to look at. */
export function Board(props: BoardProps): JSX.Element {
  return (
    <div class="board" role="img" aria-label={`Position ${props.fen}`} data-fen={props.fen}>
      <div class="squares">
        {cellsOf(props).map(({ square, classes, content }) => (
          <div key={square} class={classes}>
            {content}
          </div>
        ))}
      </div>
      <Arrows arrows={props.arrows ?? []} bottom={props.bottom} />
    </div>
  );
}
