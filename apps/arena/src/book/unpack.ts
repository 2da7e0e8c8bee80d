import { basename } from "node:path";
import { filesIn, type Unpacked } from "@ferz/command/unpack";

/** The file itself, or the one book that a .gz or a .zip holds. Throws as reading a file does. */
export async function openBookFile(path: string): Promise<Unpacked> {
  const books = await filesIn(path, /\.(?:epd|fen|pgn|bin)$/i);
  if (books.length === 0) throw new Error("it holds no .epd, .pgn or .bin file");
  if (books.length > 1) {
    const names = books.slice(0, 5).map(({ name }) => basename(name));
    throw new Error(`it holds several books (${names.join(", ")}); unpack the one to play`);
  }
  const [book] = books;
  // The checksum is known only at the end, which a match that takes the first few openings would never reach.
  if (book.name !== path) for await (const _ of book.bytes());
  return book;
}
