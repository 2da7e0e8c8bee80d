import { Color, colorOf, opposite, type Piece, parseRole, pieceOf, Role, roleOf } from "@ferz/types";

/** Kings included. The format goes no further. */
export const MAX_MEN = 7;

/** The men of a table, from a name such as `KRPvKR`. Undefined if no table has that name. */
export function parseMaterial(name: string): Piece[] | undefined {
  const sides = /^(K[QRBNP]*)v(K[QRBNP]*)$/i.exec(name);
  if (!sides || name.length > MAX_MEN + 1) return undefined;
  const menOf = (color: Color): Piece[] =>
    [...sides[1 + color]].map((letter) => pieceOf(color, parseRole(letter) ?? Role.None));
  return [...menOf(Color.White), ...menOf(Color.Black)];
}

/** A number that is equal only for equal material: three bits count each kind of piece, except kings. */
export function materialKey(pieces: readonly Piece[]): number {
  let key = 0;
  for (const piece of pieces) if (roleOf(piece) !== Role.King) key += 1 << (3 * piece);
  return key;
}

export const withOtherColor = (piece: Piece): Piece => pieceOf(opposite(colorOf(piece)), roleOf(piece));

export const isPawn = (piece: Piece): boolean => roleOf(piece) === Role.Pawn;
