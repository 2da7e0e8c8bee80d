import type { ReportedScore } from "@ferz/types";

type Counter = "depth" | "seldepth" | "multipv" | "nodes" | "nps" | "time" | "hashfull";

/** An `info` line, with the fields it had. */
export type Info = { [field in Counter]?: number } & {
  score?: ReportedScore;
  bound?: "lower" | "upper";
  pv?: string[];
  /** The word that cut `pv` short, if it was meant as a move. */
  malformedMove?: string;
  string?: string;
};

const ODD_SPACING = /[^\S ]| {2}/;
const MOVE = /^[a-h][1-8][a-h][1-8][nbrq]?$/i;
/** Such as `e7e8k`, `Nf3`, `O-O` and `0000`, and no keyword. */
const ATTEMPTED_MOVE = /[a-z]\d|^[O0]-[O0]|^0000$/;

/** Skips what it does not understand, as the protocol asks. */
export function parseInfo(line: string): Info | undefined {
  // A match reads a dozen lines for each move, and splitting at a plain space is much the faster.
  const words = line.split(ODD_SPACING.test(line) ? /\s+/ : " ");
  if (words[0] !== "info") return undefined;

  const info: Info = {};
  for (let i = 1; i < words.length; i++) {
    const word = words[i];
    switch (word) {
      case "string":
        return { ...info, string: words.slice(i + 1).join(" ") };
      case "pv":
        info.pv = [];
        while (MOVE.test(words[i + 1] ?? "")) info.pv.push(words[++i]);
        if (ATTEMPTED_MOVE.test(words[i + 1] ?? "")) info.malformedMove = words[i + 1];
        break;
      case "lowerbound":
      case "upperbound":
        info.bound = word === "lowerbound" ? "lower" : "upper";
        break;
      case "cp":
      case "mate":
      case "depth":
      case "seldepth":
      case "multipv":
      case "nodes":
      case "nps":
      case "time":
      case "hashfull": {
        const value = Number(words[i + 1]);
        if (!Number.isFinite(value)) break;
        if (word === "cp") info.score = { cp: value };
        else if (word === "mate") info.score = { mate: value };
        else info[word] = value;
        i++;
      }
    }
  }
  return info;
}
