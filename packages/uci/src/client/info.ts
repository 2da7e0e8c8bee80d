/** From the engine's side. `mate` counts moves, and is negative when the engine is being mated. */
export type UciScore = { readonly cp: number } | { readonly mate: number };

const COUNTERS = ["depth", "seldepth", "multipv", "nodes", "nps", "time", "hashfull"] as const;
type Counter = (typeof COUNTERS)[number];

/** An `info` line, with the fields it had. */
export type Info = { [field in Counter]?: number } & {
  score?: UciScore;
  bound?: "lower" | "upper";
  pv?: string[];
  /** The word that cut `pv` short, if it was meant as a move. */
  malformedMove?: string;
  string?: string;
};

const isCounter = (word: string): word is Counter => (COUNTERS as readonly string[]).includes(word);
const MOVE = /^[a-h][1-8][a-h][1-8][nbrq]?$/i;
/** Such as `e7e8k`, `Nf3`, `O-O` and `0000`, and no keyword. */
const ATTEMPTED_MOVE = /[a-z]\d|^[O0]-[O0]|^0000$/;

/** Skips what it does not understand, as the protocol asks. */
export function parseInfo(line: string): Info | undefined {
  const words = line.split(/\s+/);
  if (words[0] !== "info") return undefined;

  const info: Info = {};
  for (let i = 1; i < words.length; i++) {
    const word = words[i];
    if (word === "string") return { ...info, string: words.slice(i + 1).join(" ") };
    if (word === "pv") {
      info.pv = [];
      while (MOVE.test(words[i + 1] ?? "")) info.pv.push(words[++i]);
      if (ATTEMPTED_MOVE.test(words[i + 1] ?? "")) info.malformedMove = words[i + 1];
    } else if (word === "lowerbound" || word === "upperbound") {
      info.bound = word === "lowerbound" ? "lower" : "upper";
    } else {
      const value = Number(words[i + 1]);
      if (!Number.isFinite(value)) continue;
      if (word === "cp") info.score = { cp: value };
      else if (word === "mate") info.score = { mate: value };
      else if (isCounter(word)) info[word] = value;
    }
  }
  return info;
}
