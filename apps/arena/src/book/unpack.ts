// Books are passed around as .gz and .zip, and are read without being unpacked to disk.
import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { crc32, createGunzip } from "node:zlib";
import { openPromise } from "yauzl";

export interface BookFile {
  /** Of the book itself, which may differ from that of the archive around it. */
  readonly name: string;
  /** Each call reads it from its start. */
  bytes(): AsyncIterable<Uint8Array>;
}

const BOOK_NAME = /\.(?:epd|fen|pgn|bin)$/i;
/** Folders, and the files that macOS adds. */
const NO_FILE = /\/$|^__MACOSX\/|(?:^|\/)\./;

/** Throws as reading a file does. */
export async function openBookFile(path: string): Promise<BookFile> {
  if (!/\.(?:gz|zip)$/i.test(path)) return { name: path, bytes: () => createReadStream(path) };
  const book = /\.gz$/i.test(path) ? gzippedBook(path) : await zippedBook(path);
  // The checksum is known only at the end, which a match that takes the first few openings would never reach.
  for await (const _ of book.bytes());
  return book;
}

function gzippedBook(path: string): BookFile {
  // An error of either stream reaches whoever reads the last.
  const bytes = (): Readable => pipeline(createReadStream(path), createGunzip(), () => {});
  return { name: path.slice(0, -".gz".length), bytes };
}

async function zippedBook(path: string): Promise<BookFile> {
  const files: string[] = [];
  for await (const { fileName } of (await openPromise(path)).eachEntry())
    if (!NO_FILE.test(fileName)) files.push(fileName);
  const books = files.length === 1 ? files : files.filter((name) => BOOK_NAME.test(name));
  if (books.length === 0) throw new Error("it holds no .epd, .pgn or .bin file");
  if (books.length > 1)
    throw new Error(`it holds several books (${books.slice(0, 5).join(", ")}); unpack the one to play`);

  const [name] = books;
  return {
    name,
    async *bytes() {
      const zip = await openPromise(path);
      for await (const entry of zip.eachEntry()) {
        if (entry.fileName !== name) continue;
        let checksum = 0;
        for await (const chunk of await zip.openReadStreamPromise(entry)) {
          checksum = crc32(chunk, checksum);
          yield chunk;
        }
        if (checksum !== entry.crc32) throw new Error(`it is damaged: ${name} fails its checksum`);
      }
    },
  };
}
