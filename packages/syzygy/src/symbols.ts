// Values are compressed twice. Frequent pairs of symbols are replaced by new symbols, again and again
// (Re-Pair), and the symbols are then written in a canonical Huffman code.
import { type Cursor, expectIntact } from "./paged-file";

const WINDOW_BITS = 32;
/** In place of a pair's right half, this marks a symbol that stands for one value. */
const LEAF = 0xfff;

/** The Huffman codes of one length. They are consecutive numbers, for consecutive symbols. */
interface CodeRange {
  readonly bits: number;
  /** The lowest code, moved to the top of a window. Longer codes are all lower. */
  readonly floor: number;
  readonly firstSymbol: number;
}

export class Symbols {
  /** Shortest first. */
  private readonly ranges: readonly CodeRange[];
  /** Two halves of twelve bits for each symbol. */
  private readonly pairs: Buffer;
  /** How many values each symbol stands for. */
  private readonly lengths: Int32Array;

  constructor(cursor: Cursor) {
    this.ranges = readCodeRanges(cursor);
    const count = cursor.uint(2);
    this.pairs = cursor.bytes(3 * count);
    cursor.align(2);
    this.lengths = new Int32Array(count);
    for (let symbol = 0; symbol < count; symbol++) this.measure(symbol);
  }

  /** The value at a place in a block, which has to be decoded from its start. */
  valueAt(block: Buffer, place: number): number {
    const { ranges, lengths } = this;
    for (let bit = 0; bit < 8 * block.length; ) {
      const window = windowAt(block, bit);
      let range = 0;
      while (window < ranges[range].floor) range++;
      const { bits, floor, firstSymbol } = ranges[range];
      const symbol = firstSymbol + ((window - floor) >>> (WINDOW_BITS - bits));
      expectIntact(symbol < lengths.length, "a block holds an unknown symbol");
      if (place < lengths[symbol]) return this.expand(symbol, place);
      place -= lengths[symbol];
      bit += bits;
    }
    throw new Error("a block holds too few values");
  }

  private expand(symbol: number, place: number): number {
    while (this.right(symbol) !== LEAF) {
      const left = this.left(symbol);
      if (place < this.lengths[left]) {
        symbol = left;
      } else {
        place -= this.lengths[left];
        symbol = this.right(symbol);
      }
    }
    return this.left(symbol);
  }

  private measure(symbol: number): number {
    const { lengths } = this;
    if (lengths[symbol] === 0) {
      // A symbol that contains itself meets this mark.
      lengths[symbol] = -1;
      const right = this.right(symbol);
      lengths[symbol] = right === LEAF ? 1 : this.measure(this.left(symbol)) + this.measure(right);
    }
    expectIntact(lengths[symbol] > 0, "its symbols are corrupt");
    return lengths[symbol];
  }

  private left(symbol: number): number {
    return this.pairs[3 * symbol] | ((this.pairs[3 * symbol + 1] & 0xf) << 8);
  }

  private right(symbol: number): number {
    return (this.pairs[3 * symbol + 1] >> 4) | (this.pairs[3 * symbol + 2] << 4);
  }
}

/** The file gives only the first symbol of each length. The longest codes count up from zero, and the rest follow. */
function readCodeRanges(cursor: Cursor): CodeRange[] {
  const [longest, shortest] = cursor.bytes(2);
  expectIntact(0 < shortest && shortest <= longest && longest <= WINDOW_BITS, "its code lengths are corrupt");
  const firstSymbols = Array.from({ length: longest - shortest + 1 }, () => cursor.uint(2));

  const ranges: CodeRange[] = [];
  for (let bits = longest, code = 0; bits >= shortest; bits--) {
    const firstSymbol = firstSymbols[bits - shortest];
    if (bits < longest) code = (code + firstSymbol - ranges[0].firstSymbol) >> 1;
    ranges.unshift({ bits, floor: code * 2 ** (WINDOW_BITS - bits), firstSymbol });
  }
  return ranges;
}

/** The next 32 bits, highest first. Past the block's end they are zero. */
function windowAt(block: Buffer, bit: number): number {
  const start = bit >> 3;
  const shift = bit & 7;
  const byte = (index: number): number => (index < block.length ? block[index] : 0);
  const word = (byte(start) << 24) | (byte(start + 1) << 16) | (byte(start + 2) << 8) | byte(start + 3);
  return ((word << shift) | (byte(start + 4) >> (8 - shift))) >>> 0;
}
