import { LINE_BYTES } from "./find-tables";
import { type Cursor, expectIntact, type PagedFile } from "./paged-file";
import { Symbols } from "./symbols";

/** A block's number (4 bytes) and a place in it (2). */
const INDEX_ENTRY_BYTES = 6;
const LARGEST_BLOCK_BYTES = 2 ** 16;

/**
 * A long array of small numbers, in blocks that have one size in bytes but hold different counts of values.
 * A sparse index tells where one value of each span lies, and a list gives each block's count.
 */
export class CompressedValues {
  private readonly file: PagedFile;
  private readonly blockBytes: number;
  private readonly span: number;
  private readonly blocks: number;
  /** The last span may point past the last block, so the list of counts goes on a little. */
  private readonly listedBlocks: number;
  private readonly symbols: Symbols;
  private indexStart = 0;
  private countsStart = 0;
  private blocksStart = 0;

  constructor(
    cursor: Cursor,
    private readonly length: number,
  ) {
    this.file = cursor.file;
    const [blockBits, spanBits, spareBlocks] = cursor.bytes(3);
    this.blockBytes = 2 ** blockBits;
    expectIntact(this.blockBytes <= LARGEST_BLOCK_BYTES && spanBits > 0, "its block size is corrupt");
    this.span = 2 ** spanBits;
    this.blocks = cursor.uint(4);
    this.listedBlocks = this.blocks + spareBlocks;
    this.symbols = new Symbols(cursor);
  }

  /** After the headers come the indexes of all of a file's arrays, then all their counts, then all their blocks. */
  static locate(arrays: readonly CompressedValues[], cursor: Cursor): void {
    for (const array of arrays)
      array.indexStart = cursor.skip(INDEX_ENTRY_BYTES * Math.ceil(array.length / array.span));
    for (const array of arrays) array.countsStart = cursor.skip(2 * array.listedBlocks);
    for (const array of arrays) {
      cursor.align(LINE_BYTES);
      array.blocksStart = cursor.skip(array.blockBytes * array.blocks);
    }
  }

  at(index: number): number {
    const { span, blockBytes } = this;
    // The index points to the middle of the span. From there we walk, a block at a time.
    const entry = this.file.bytes(
      this.indexStart + INDEX_ENTRY_BYTES * Math.floor(index / span),
      INDEX_ENTRY_BYTES,
    );
    let block = entry.readUInt32LE(0);
    let place = entry.readUInt16LE(4) + (index % span) - span / 2;
    while (place < 0) place += this.countIn(--block);
    for (let count = this.countIn(block); place >= count; count = this.countIn(++block)) place -= count;
    return this.symbols.valueAt(this.file.bytes(this.blocksStart + blockBytes * block, blockBytes), place);
  }

  private countIn(block: number): number {
    expectIntact(block >= 0 && block < this.listedBlocks, "its index is corrupt");
    return this.file.uint16(this.countsStart + 2 * block) + 1;
  }
}
