// Finds the magic factors: npx tsx tools/magics/src/find.ts > packages/board/src/core/magic-factors.ts
import { blockerMask, nextSubset, slide } from "@ferz/board/rays";
import {
  ALL_SQUARES,
  type Bitboard,
  countOnes,
  EMPTY,
  low32,
  Random,
  Role,
  type Square,
  shr,
  wrappingMul,
} from "@ferz/types";

const random = new Random(1n);

function subsetsOf(mask: Bitboard): Bitboard[] {
  const subsets = [EMPTY];
  for (let subset = nextSubset(EMPTY, mask); subset !== EMPTY; subset = nextSubset(subset, mask))
    subsets.push(subset);
  return subsets;
}

/** A factor is magic when blocker sets share a slot only if they leave the same attacks. */
function findFactor(slider: Role, square: Square): bigint {
  const mask = blockerMask(slider, square);
  const shift = 64 - countOnes(mask);
  const cases = subsetsOf(mask).map((blockers) => ({ blockers, attacks: slide(slider, square, blockers) }));
  for (;;) {
    // Sparse factors that carry the mask into the top byte succeed far more often.
    const factor = random.next() & random.next() & random.next();
    if (countOnes(shr(wrappingMul(mask, factor), 56)) < 6) continue;
    const slots = new Map<number, Bitboard>();
    const isMagic = cases.every(({ blockers, attacks }) => {
      const slot = low32(shr(wrappingMul(blockers, factor), shift));
      const held = slots.get(slot) ?? attacks;
      slots.set(slot, attacks);
      return held === attacks;
    });
    if (isMagic) return factor;
  }
}

function table(name: string, slider: Role): string {
  const factors = ALL_SQUARES.map(
    (square) => `0x${findFactor(slider, square).toString(16).padStart(16, "0")}n,`,
  );
  const rows = Array.from({ length: 16 }, (_, row) => `  ${factors.slice(row * 4, row * 4 + 4).join(" ")}`);
  return `// biome-ignore format: half a rank a row\nexport const ${name}: u64[] = [\n${rows.join("\n")}\n];`;
}

console.log(
  [
    "// Written by tools/magics.",
    table("BISHOP_FACTORS", Role.Bishop),
    table("ROOK_FACTORS", Role.Rook),
  ].join("\n\n"),
);
