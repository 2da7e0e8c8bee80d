import {
  type Bitboard,
  Color,
  colorOf,
  EMPTY,
  fileOf,
  first,
  type Piece,
  pieceOf,
  type Role,
  rankOf,
  roleOf,
  type Square,
  squareAt,
  withoutFirst,
} from "./core";

export const FILE_NAMES = "abcdefgh";
const ROLE_LETTERS = "pnbrqk";

export const ALL_SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, index) => index as Square);
export const COLORS: readonly Color[] = [Color.White, Color.Black];

export function squaresOf(set: Bitboard): Square[] {
  const squares: Square[] = [];
  for (let rest = set; rest !== EMPTY; rest = withoutFirst(rest)) squares.push(first(rest));
  return squares;
}

export const squareName = (square: Square): string => `${FILE_NAMES[fileOf(square)]}${rankOf(square) + 1}`;

export function parseSquare(name: string): Square | undefined {
  return /^[a-h][1-8]$/.test(name) ? squareAt(FILE_NAMES.indexOf(name[0]), Number(name[1]) - 1) : undefined;
}

export const colorName = (color: Color): "White" | "Black" => (color === Color.White ? "White" : "Black");

/** In lower case. */
export const roleLetter = (role: Role): string => ROLE_LETTERS[role];

/** Takes either case. */
export function parseRole(letter: string): Role | undefined {
  return /^[pnbrqk]$/i.test(letter) ? ROLE_LETTERS.indexOf(letter.toLowerCase()) : undefined;
}

/** As in FEN: upper case for White. */
export function pieceLetter(piece: Piece): string {
  const letter = roleLetter(roleOf(piece));
  return colorOf(piece) === Color.White ? letter.toUpperCase() : letter;
}

export const colorOfLetter = (letter: string): Color =>
  letter === letter.toUpperCase() ? Color.White : Color.Black;

export function parsePiece(letter: string): Piece | undefined {
  const role = parseRole(letter);
  return role === undefined ? undefined : pieceOf(colorOfLetter(letter), role);
}
