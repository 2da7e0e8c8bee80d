import type { GameState, PieceType } from "@ferz/api";
import { otherSide, Piece, type Side } from "@ferz/ui";
import type { ComponentChildren, JSX } from "preact";

const PAWNS_WORTH: readonly (readonly [PieceType, number])[] = [
  ["queen", 9],
  ["rook", 5],
  ["bishop", 3],
  ["knight", 3],
  ["pawn", 1],
];

interface PlayerBarProps {
  readonly state: GameState;
  readonly side: Side;
  readonly name: string;
  readonly place: "top" | "bottom";
  readonly children: ComponentChildren;
}

/** A name, and the men that its side is ahead by. */
export function PlayerBar({ state, side, name, place, children }: PlayerBarProps): JSX.Element {
  const surplus = (type: PieceType): number =>
    Object.values(state.board).reduce(
      (sum, man) => sum + (man.type !== type ? 0 : man.color === side ? 1 : -1),
      0,
    );
  const lead = PAWNS_WORTH.reduce((sum, [type, worth]) => sum + worth * surplus(type), 0);
  const won = PAWNS_WORTH.flatMap(([type]) => Array<PieceType>(Math.max(0, surplus(type))).fill(type));
  return (
    <div class={`player-bar ${place}`}>
      <span class={`token ${side}`} />
      <b>{name}</b>
      <span class="won">
        {[...won.entries()].map(([at, role]) => (
          <Piece key={at} side={otherSide(side)} role={role} />
        ))}
      </span>
      {lead > 0 && <span class="muted">+{lead}</span>}
      {children}
    </div>
  );
}
