// For tests: small books.
import type { Game } from "@ferz/movegen";
import { ENTRY_BYTES } from "./book";
import { polyglotKey } from "./key";
import { type BookMove, polyglotMove } from "./move";

/** The file of a book with these moves, which need not be legal. */
export function encodeBook(moves: readonly (BookMove & { readonly game: Game })[]): Buffer {
  const entries = moves.map(({ game, move, weight }) => {
    const entry = Buffer.alloc(ENTRY_BYTES);
    entry.writeBigUInt64BE(polyglotKey(game), 0);
    entry.writeUInt16BE(polyglotMove(move), 8);
    entry.writeUInt16BE(weight, 10);
    return entry;
  });
  return Buffer.concat(entries.sort(Buffer.compare));
}
