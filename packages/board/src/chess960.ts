export const CHESS960_COUNT = 960;

/** The ten ways to put two knights on five free squares, the second counted after the first is placed. */
const KNIGHT_SLOTS = [0, 1, 2, 3].flatMap((one) => [0, 1, 2, 3].slice(one).map((other) => [one, other]));

/** A starting position by its standard number, from 0 to 959. Number 518 is ordinary chess. */
export function chess960Fen(number: number): string {
  const rank: string[] = new Array(8).fill("");
  const placeOnFree = (letter: string, slot: number): number => {
    const file = [...rank.keys()].filter((candidate) => rank[candidate] === "")[slot];
    rank[file] = letter;
    return file;
  };

  rank[(number % 4) * 2 + 1] = "b";
  rank[((number >> 2) % 4) * 2] = "b";
  placeOnFree("q", (number >> 4) % 6);
  for (const slot of KNIGHT_SLOTS[Math.floor(number / 96)]) placeOnFree("n", slot);
  const [queenside, , kingside] = ["r", "k", "r"].map((letter) => "abcdefgh"[placeOnFree(letter, 0)]);

  const black = rank.join("");
  const rights = kingside + queenside;
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w ${rights.toUpperCase()}${rights} - 0 1`;
}
