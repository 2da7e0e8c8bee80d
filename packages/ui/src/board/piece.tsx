import sprite from "cm-chessboard/assets/pieces/standard.svg";
import type { JSX } from "preact";
import type { Man } from "./placement";

/** The drawings that every `Piece` refers to. A page shows this once. */
export function PieceSprite(): JSX.Element {
  return <div class="sprite" aria-hidden="true" dangerouslySetInnerHTML={{ __html: sprite }} />;
}

export function Piece({ side, role }: Man): JSX.Element {
  return (
    <svg class="piece" viewBox="0 0 40 40" aria-hidden="true">
      <use href={`#${side[0]}${role === "knight" ? "n" : role[0]}`} />
    </svg>
  );
}
