import { closeSync, openSync, readSync } from "node:fs";
import QuickLRU from "quick-lru";

const PAGE_BYTES = 4096;
/** The cache keeps between this many pages and twice as many: at most 16 MB. */
const CACHED_PAGES = 2048;
/** More than there are tables, so that a page's number and its file's make one key. */
const MAX_FILES = 4096;

export type PageCache = QuickLRU<number, Buffer>;

export const createPageCache = (): PageCache => new QuickLRU({ maxSize: CACHED_PAGES });

/** Throws if a table breaks a rule of the format. */
export function expectIntact(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** A file read on demand, through a cache that it shares with other files. Offsets may pass 32 bits. */
export class PagedFile {
  private readonly descriptor: number;

  constructor(
    path: string,
    private readonly id: number,
    private readonly cache: PageCache,
  ) {
    this.descriptor = openSync(path, "r");
  }

  /** The offset must be even, so that both bytes lie in one page. */
  uint16(offset: number): number {
    return this.pageAt(offset).readUInt16LE(offset % PAGE_BYTES);
  }

  bytes(offset: number, length: number): Buffer {
    const start = offset % PAGE_BYTES;
    const head = this.pageAt(offset).subarray(start, start + length);
    if (head.length === length) return head;
    return Buffer.concat([head, this.bytes(offset + head.length, length - head.length)]);
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private pageAt(offset: number): Buffer {
    const number = Math.floor(offset / PAGE_BYTES);
    const key = number * MAX_FILES + this.id;
    let page = this.cache.get(key);
    if (!page) {
      page = Buffer.allocUnsafeSlow(PAGE_BYTES);
      page = page.subarray(0, readSync(this.descriptor, page, 0, PAGE_BYTES, number * PAGE_BYTES));
      this.cache.set(key, page);
    }
    expectIntact(offset % PAGE_BYTES < page.length, "it is cut short");
    return page;
  }
}

/** Walks a file from its start. Numbers are stored with their lowest byte first. */
export class Cursor {
  offset = 0;

  constructor(readonly file: PagedFile) {}

  bytes(length: number): Buffer {
    return length === 0 ? Buffer.alloc(0) : this.file.bytes(this.skip(length), length);
  }

  uint(length: 1 | 2 | 4): number {
    return this.bytes(length).readUIntLE(0, length);
  }

  /** Returns where the skipped bytes begin. */
  skip(length: number): number {
    this.offset += length;
    return this.offset - length;
  }

  align(multiple: number): void {
    this.offset = Math.ceil(this.offset / multiple) * multiple;
  }
}
