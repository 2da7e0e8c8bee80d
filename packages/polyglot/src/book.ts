// A Polyglot book is a list of entries sorted by key: key (8 bytes), move (2), weight (2), and 4 for learning.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { type Game, legalMoves } from "@ferz/movegen";
import { err, ok, type Result } from "@ferz/types";
import { polyglotKey } from "./key";
import { type BookMove, polyglotMove } from "./move";

export const ENTRY_BYTES = 16;
/** The format has no signature, so a book is known by its order, in a sample of this many entries. */
const SAMPLED_ENTRIES = 64;

/** It keeps no file open and reads only the entries it needs, so a book may have any size. */
export class PolyglotBook {
  private constructor(readonly path: string) {}

  /** The error is a reason, such as "no such file", for the caller to put after the path. */
  static open(path: string): Result<PolyglotBook, string> {
    const sorted = withEntries(path, (entries) => entries.looksSorted());
    if (!sorted.ok) return sorted;
    return sorted.value
      ? ok(new PolyglotBook(path))
      : err("it is not a Polyglot book: its keys are not in order");
  }

  /** The book's moves that are legal here, heaviest first. A weight of zero means that a move is never played. */
  movesAt(game: Game): Result<BookMove[], string> {
    return withEntries(this.path, (entries) => {
      const found = entries.withKey(polyglotKey(game));
      if (found.length === 0) return [];
      const legal = new Map(legalMoves(game.position).map((move) => [polyglotMove(move), move]));
      return found
        .flatMap(({ code, weight }) => {
          const move = legal.get(code);
          return move !== undefined && weight > 0 ? [{ move, weight }] : [];
        })
        .sort((one, other) => other.weight - one.weight);
    });
  }
}

interface Entry {
  readonly key: bigint;
  readonly code: number;
  readonly weight: number;
}

class Entries {
  private readonly bytes = Buffer.alloc(ENTRY_BYTES);

  constructor(
    private readonly descriptor: number,
    private readonly count: number,
  ) {}

  looksSorted(): boolean {
    const keys = Array.from(
      { length: SAMPLED_ENTRIES },
      (_, sample) => this.at(Math.floor((sample * this.count) / SAMPLED_ENTRIES)).key,
    );
    return keys.every((key, sample) => sample === 0 || keys[sample - 1] <= key);
  }

  withKey(key: bigint): Entry[] {
    const found: Entry[] = [];
    for (let index = this.lowerBound(key); index < this.count; index++) {
      const entry = this.at(index);
      if (entry.key !== key) break;
      found.push(entry);
    }
    return found;
  }

  /** The index of the first entry whose key is not below `key`. */
  private lowerBound(key: bigint): number {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.at(middle).key < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private at(index: number): Entry {
    const { bytes } = this;
    readSync(this.descriptor, bytes, 0, ENTRY_BYTES, index * ENTRY_BYTES);
    return { key: bytes.readBigUInt64BE(0), code: bytes.readUInt16BE(8), weight: bytes.readUInt16BE(10) };
  }
}

function withEntries<T>(path: string, use: (entries: Entries) => T): Result<T, string> {
  try {
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file) return err("no such file");
    if (!file.isFile()) return err("it is not a file");
    if (file.size === 0) return err("it is empty");
    if (file.size % ENTRY_BYTES !== 0)
      return err(
        `it is cut short or not a Polyglot book: its size is not a multiple of ${ENTRY_BYTES} bytes`,
      );
    const descriptor = openSync(path, "r");
    try {
      return ok(use(new Entries(descriptor, file.size / ENTRY_BYTES)));
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    return err((error as Error).message);
  }
}
