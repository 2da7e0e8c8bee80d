import type { JSX } from "preact";
import { moveNumberOf, turnOf } from "./board/placement";
import { useCurrentInView } from "./use-current-in-view";

export interface ListedMove {
  readonly san: string;
  readonly note?: string;
}

interface MoveListProps {
  readonly startFen: string;
  readonly moves: readonly ListedMove[];
  /** How many of the moves the board shows played. */
  readonly ply: number;
  readonly onPick: (ply: number) => void;
}

export function MoveList({ startFen, moves, ply, onPick }: MoveListProps): JSX.Element {
  const list = useCurrentInView<HTMLOListElement>([ply, moves.length]);

  function cell(index: number): JSX.Element {
    const move = moves[index];
    if (!move) return <span class="gap">{index < 0 && "…"}</span>;
    return (
      <button type="button" tabIndex={-1} aria-current={index + 1 === ply} onClick={() => onPick(index + 1)}>
        <span>{move.san}</span>
        {move.note && <small>{move.note}</small>}
      </button>
    );
  }

  const skipped = turnOf(startFen) === "black" && moves.length > 0 ? 1 : 0;
  const rows = Array.from({ length: Math.ceil((moves.length + skipped) / 2) }, (_, row) => row);
  return (
    <ol class="move-list" aria-label="Moves" ref={list}>
      {rows.map((row) => (
        <li key={row}>
          <span class="number">{moveNumberOf(startFen) + row}</span>
          {cell(row * 2 - skipped)}
          {cell(row * 2 - skipped + 1)}
        </li>
      ))}
    </ol>
  );
}
