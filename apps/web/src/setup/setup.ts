// A position that is being set up, and so need not be legal.
import { formatPlacement, type Placement, placementOf, type Side, turnOf } from "@ferz/ui";

export interface Setup {
  readonly men: Placement;
  readonly turn: Side;
  /** The letters of X-FEN. Those that the men do not allow are dropped when the position is read. */
  readonly castling: string;
  readonly enPassant: string;
  readonly chess960: boolean;
}

export function setupOf(fen: string, chess960: boolean): Setup {
  const [, , castling, enPassant] = fen.split(" ");
  return {
    men: placementOf(fen),
    turn: turnOf(fen),
    castling: castling.replace("-", ""),
    enPassant,
    chess960,
  };
}

export const fenOf = ({ men, turn, castling, enPassant }: Setup): string =>
  `${formatPlacement(men)} ${turn[0]} ${castling || "-"} ${enPassant} 0 1`;
