// Games and books are passed around as .gz and .zip, and are read without being unpacked to disk.
import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { crc32, createGunzip } from "node:zlib";
import { openPromise } from "yauzl";

export interface Unpacked {
  /** Its path, without any `.gz`. Within a zip, as in `games.zip/2024/may.pgn`. */
  readonly name: string;
  /** Each call reads it from its start. */
  bytes(): AsyncIterable<Uint8Array>;
}

/** Folders, and the files that macOS adds. */
const NO_FILE = /\/$|^__MACOSX\/|(?:^|\/)\./;

/** The file itself, or those in a zip: its only one, or else all whose names are `wanted`. Throws as reading does. */
export async function filesIn(path: string, wanted: RegExp): Promise<Unpacked[]> {
  if (/\.zip$/i.test(path)) return zippedFiles(path, wanted);
  if (!/\.gz$/i.test(path)) return [{ name: path, bytes: () => createReadStream(path) }];
  // An error of either stream reaches whoever reads the last.
  const bytes = (): Readable => pipeline(createReadStream(path), createGunzip(), () => {});
  return [{ name: path.slice(0, -".gz".length), bytes }];
}

async function zippedFiles(path: string, wanted: RegExp): Promise<Unpacked[]> {
  // It stays open, since finding each entry again would take quadratic time.
  const zip = await openPromise(path, { autoClose: false });
  const files: Unpacked[] = [];
  for await (const entry of zip.eachEntry()) {
    if (NO_FILE.test(entry.fileName)) continue;
    files.push({
      name: `${path}/${entry.fileName}`,
      async *bytes() {
        // yauzl does not check it.
        let checksum = 0;
        for await (const chunk of await zip.openReadStreamPromise(entry)) {
          checksum = crc32(chunk, checksum);
          yield chunk;
        }
        if (checksum !== entry.crc32) throw new Error(`it is damaged: ${entry.fileName} fails its checksum`);
      },
    });
  }
  return files.length === 1 ? files : files.filter(({ name }) => wanted.test(name));
}
