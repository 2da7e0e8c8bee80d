// A file holds up to eight subtables: one for each file of the leading pawn, a to d, and each side to move.
// Its header gives every subtable's encoding, then every one's compression, then the DTZ maps.
import { type Piece, pieceOf } from "@ferz/types";
import { CompressedValues } from "./compressed-values";
import { Encoding } from "./encoding";
import { CHECKSUM_BYTES, LINE_BYTES, type TableFile, type TableKind } from "./find-tables";
import { isPawn, materialKey, withOtherColor } from "./material";
import { type Cursor, expectIntact } from "./paged-file";

const MAGIC: Record<TableKind, number> = { wdl: 0x5d23e871, dtz: 0xa50c66d7 };

export enum Flag {
  /** A DTZ subtable holds one side to move. */
  BlackToMove = 1,
  /** Its values are places in a map, which lists the distances from the most frequent to the least. */
  Mapped = 2,
  /** Without these, distances are stored in whole moves, and so are rounded. */
  WinsInPlies = 4,
  LossesInPlies = 8,
  WideMap = 16,
  SingleValue = 128,
}

export interface Subtable {
  readonly encoding: Encoding;
  readonly flags: number;
  /** A number, if every position has the same. */
  readonly values: CompressedValues | number;
  /** For wins, losses, cursed wins and blessed losses. Empty unless `Flag.Mapped` is set. */
  readonly maps: readonly (readonly number[])[];
}

/** The subtables, by the leading pawn's file and then by side to move. Throws if the file is not a whole table. */
export function readHeader(cursor: Cursor, file: TableFile): Subtable[][] {
  expectIntact(cursor.uint(4) === MAGIC[file.kind], "it is not a Syzygy table of standard chess");
  // These flags repeat what the material says.
  cursor.skip(1);
  const pawnFiles = file.material.some(isPawn) ? [0, 1, 2, 3] : [0];
  const encodings = pawnFiles.map((pawnFile) => readEncodings(cursor, file, pawnFile));
  cursor.align(2);
  const compressed = encodings.map((sides) =>
    sides.map((encoding) => readCompression(cursor, file.kind, encoding)),
  );
  const subtables = compressed.map((sides) =>
    sides.map((side) => ({ ...side, maps: file.kind === "dtz" ? readMaps(cursor, side.flags) : [] })),
  );
  cursor.align(2);

  const arrays = subtables.flat().flatMap(({ values }) => (typeof values === "number" ? [] : [values]));
  CompressedValues.locate(arrays, cursor);
  cursor.align(LINE_BYTES);
  const bytes = cursor.offset + CHECKSUM_BYTES;
  expectIntact(bytes === file.bytes, `it has ${file.bytes} bytes, and its header promises ${bytes}`);
  return subtables;
}

/** In each byte, the low four bits are for White to move and the high four for Black. */
function readEncodings(cursor: Cursor, { kind, material }: TableFile, pawnFile: number): Encoding[] {
  const keys = [materialKey(material), materialKey(material.map(withOtherColor))];
  const bothHavePawns = new Set(material.filter(isPawn)).size === 2;
  const digits = [...cursor.bytes(bothHavePawns ? 2 : 1)];
  const codes = [...cursor.bytes(material.length)];
  const shifts = kind === "wdl" && keys[0] !== keys[1] ? [0, 4] : [0];
  return shifts.map((shift) => {
    const half = (byte: number): number => (byte >> shift) & 0xf;
    const pieces = codes.map(half).map(pieceOfCode);
    const isAsNamed = [material, material.map(withOtherColor)].some(
      (named) => named.toSorted().join() === pieces.toSorted().join(),
    );
    expectIntact(isAsNamed, "its pieces are not those of its name");
    return new Encoding(pieces, digits.map(half), pawnFile);
  });
}

/** From 1 for a pawn to 6 for a king, and 8 more for Black. */
const pieceOfCode = (code: number): Piece => pieceOf(code >> 3, (code & 7) - 1);

function readCompression(cursor: Cursor, kind: TableKind, encoding: Encoding): Omit<Subtable, "maps"> {
  const flags = cursor.uint(1);
  if ((flags & Flag.SingleValue) === 0)
    return { encoding, flags, values: new CompressedValues(cursor, encoding.size) };
  // A DTZ table's single value is zero, whatever its byte says.
  const value = cursor.uint(1);
  return { encoding, flags, values: kind === "wdl" ? value : 0 };
}

function readMaps(cursor: Cursor, flags: number): number[][] {
  if ((flags & Flag.Mapped) === 0) return [];
  const width = (flags & Flag.WideMap) === 0 ? 1 : 2;
  cursor.align(width);
  const readMap = (): number[] => Array.from({ length: cursor.uint(width) }, () => cursor.uint(width));
  return Array.from({ length: 4 }, readMap);
}
