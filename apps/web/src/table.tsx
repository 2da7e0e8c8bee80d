import { type GameState, getLegalMoves, type Move, type PieceType } from "@ferz/api";
import { gameOf } from "@ferz/api/internal";
import { type Arrow, otherSide, Piece, PlayableBoard, type Side, stageOf } from "@ferz/ui";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

const PAWNS_WORTH: readonly (readonly [PieceType, number])[] = [
  ["queen", 9],
  ["rook", 5],
  ["bishop", 3],
  ["knight", 3],
  ["pawn", 1],
];

interface TableProps {
  readonly state: GameState;
  readonly bottom: Side;
  readonly names: Record<Side, string>;
  readonly arrows: readonly Arrow[];
  /** Absent while the player may not move. */
  readonly onMove?: (move: Move) => void;
  /** Stands beside the board. */
  readonly children?: ComponentChildren;
}

/** The board, with a player on either side of it. */
export function Table({ state, bottom, names, arrows, onMove, children }: TableProps): JSX.Element {
  const moves = useMemo(() => getLegalMoves(state), [state]);
  return (
    <section class="table">
      <Seat state={state} side={otherSide(bottom)} name={names[otherSide(bottom)]} />
      <div class="board-row">
        {children}
        <PlayableBoard
          {...stageOf(gameOf(state))}
          bottom={bottom}
          arrows={arrows}
          moves={onMove ? moves : []}
          onMove={(move) => onMove?.(move)}
        />
      </div>
      <Seat state={state} side={bottom} name={names[bottom]} />
    </section>
  );
}

/** A name, and the men that its side is ahead by. */
function Seat({ state, side, name }: { state: GameState; side: Side; name: string }): JSX.Element {
  const surplus = (type: PieceType): number =>
    Object.values(state.board).reduce(
      (sum, man) => sum + (man.type !== type ? 0 : man.color === side ? 1 : -1),
      0,
    );
  const lead = PAWNS_WORTH.reduce((sum, [type, worth]) => sum + worth * surplus(type), 0);
  const won = PAWNS_WORTH.flatMap(([type]) => Array<PieceType>(Math.max(0, surplus(type))).fill(type));
  return (
    <div class="seat">
      <span class={`token ${side}`} />
      <b>{name}</b>
      <span class="won">
        {[...won.entries()].map(([at, role]) => (
          <Piece key={at} side={otherSide(side)} role={role} />
        ))}
      </span>
      {lead > 0 && <span class="muted">+{lead}</span>}
    </div>
  );
}
