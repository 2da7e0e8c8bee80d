// The board's view of a position: plain names, so that a page needs no rules to draw one.

export type Side = "white" | "black";
export type RoleName = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export interface Man {
  readonly side: Side;
  readonly role: RoleName;
}

/** Squares are named, as in `"e4"`. */
export interface Step {
  readonly from: string;
  readonly to: string;
}

/** The men by square. */
export type Placement = ReadonlyMap<string, Man>;

const FILES = "abcdefgh";
const ROLES: Record<string, RoleName> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

export const otherSide = (side: Side): Side => (side === "white" ? "black" : "white");
export const sideName = (side: Side): string => (side === "white" ? "White" : "Black");
export const turnOf = (fen: string): Side => (fen.split(" ")[1] === "b" ? "black" : "white");
export const moveNumberOf = (fen: string): number => Number(fen.split(" ")[5] ?? 1);

/** The FEN must be well formed, but need not be a legal position. */
export function placementOf(fen: string): Placement {
  const men = new Map<string, Man>();
  for (const [row, rank] of fen.split(" ")[0].split("/").entries()) {
    const cells = rank.replace(/\d/g, (gap) => ".".repeat(Number(gap)));
    for (const [column, letter] of [...cells].entries()) {
      const role = ROLES[letter.toLowerCase()];
      if (role) men.set(squareAt(column, row, "white"), { side: letter < "a" ? "white" : "black", role });
    }
  }
  return men;
}

/** The first field of a FEN. */
export function formatPlacement(men: Placement): string {
  const rows = [...FILES].map((_, row) =>
    [...FILES].map((_, column) => letterOf(men.get(squareAt(column, row, "white")))).join(""),
  );
  return rows.join("/").replace(/\.+/g, (gap) => String(gap.length));
}

function letterOf(man?: Man): string {
  if (!man) return ".";
  const letter = man.role === "knight" ? "n" : man.role[0];
  return man.side === "white" ? letter.toUpperCase() : letter;
}

/** Columns and rows count from the top left corner, with `bottom` sitting below the board. */
export function squareAt(column: number, row: number, bottom: Side): string {
  return bottom === "white" ? `${FILES[column]}${8 - row}` : `${FILES[7 - column]}${row + 1}`;
}

export function cellOf(square: string, bottom: Side): [column: number, row: number] {
  const file = FILES.indexOf(square[0]);
  const rank = Number(square[1]) - 1;
  return bottom === "white" ? [file, 7 - rank] : [7 - file, rank];
}
