// Magic bitboards: one multiplication hashes a slider's blockers to the slot that holds its attacks.
import {
  type Bitboard,
  countOnes,
  EMPTY,
  IS_WEBASSEMBLY,
  low32,
  objectArray,
  Role,
  type Square,
  shr,
  type U64Array,
  u64Array,
  wrappingMul,
} from "@ferz/types/core";
import { BISHOP_FACTORS, ROOK_FACTORS } from "./magic-factors";
import { blockerMask, nextSubset, slide } from "./rays";

class Magic {
  private readonly mask: Bitboard;
  private readonly factor: u64;
  private readonly shift: i32;
  private readonly slots: U64Array;
  private readonly slider: Role;
  private readonly square: Square;

  constructor(slider: Role, square: Square, factor: u64) {
    const mask = blockerMask(slider, square);
    this.mask = mask;
    this.factor = factor;
    this.shift = 64 - countOnes(mask);
    this.slots = u64Array(1 << countOnes(mask));
    this.slider = slider;
    this.square = square;
    if (IS_WEBASSEMBLY) this.fillEverySlot();
  }

  attacks(occupied: Bitboard): Bitboard {
    const attacks = this.slots[this.slotOf(occupied)];
    // Filling every slot in BigInt would slow down an import, so there each is filled on first use.
    return IS_WEBASSEMBLY || attacks !== EMPTY ? attacks : this.fillSlot(occupied);
  }

  private slotOf(occupied: Bitboard): i32 {
    return low32(shr(wrappingMul(occupied & this.mask, this.factor), this.shift));
  }

  private fillSlot(occupied: Bitboard): Bitboard {
    const attacks = slide(this.slider, this.square, occupied);
    this.slots[this.slotOf(occupied)] = attacks;
    return attacks;
  }

  private fillEverySlot(): void {
    let blockers = EMPTY;
    do {
      this.fillSlot(blockers);
      blockers = nextSubset(blockers, this.mask);
    } while (blockers !== EMPTY);
  }
}

const BISHOP_MAGICS = objectArray<Magic>(64);
const ROOK_MAGICS = objectArray<Magic>(64);
for (let square = 0; square < 64; square++) {
  BISHOP_MAGICS[square] = new Magic(Role.Bishop, square as Square, BISHOP_FACTORS[square]);
  ROOK_MAGICS[square] = new Magic(Role.Rook, square as Square, ROOK_FACTORS[square]);
}

export function bishopAttacks(from: Square, occupied: Bitboard): Bitboard {
  return BISHOP_MAGICS[from].attacks(occupied);
}

export function rookAttacks(from: Square, occupied: Bitboard): Bitboard {
  return ROOK_MAGICS[from].attacks(occupied);
}
