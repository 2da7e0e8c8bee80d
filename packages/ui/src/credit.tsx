import type { JSX } from "preact";

/** The attribution that the artwork's licence asks of every page that shows it. */
export function Credit(): JSX.Element {
  return (
    <span>
      <a href="https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard">Pieces</a> by Cburnett
      and Rfc1394, adapted by shaack,{" "}
      <a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>
    </span>
  );
}
