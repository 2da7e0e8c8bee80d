// A command line written for fastchess or cutechess-cli, in our spelling.

import { fail } from "@ferz/command/exit";
import { toPaste } from "../views/terminal/paste";

/** Our words for one of their flags, given the words after it. Undefined where we have nothing like it. */
type Translation = (words: readonly string[]) => string[] | undefined;

export interface Respelling {
  readonly args: readonly string[];
  /** Their flags and settings that change no game, and are left out. */
  readonly dropped: readonly string[];
  /** Those that would, so that the match cannot be played as asked. */
  readonly unsupported: readonly string[];
}

const THEIR_FLAG = /^-[a-z]{2}/i;

/** They only shape the output, or ask for what the arena always does. */
const WITHOUT_EFFECT = new Set(
  "recover ratinginterval scoreinterval outcomeinterval autosaveinterval report output force-concurrency check-mate-pvs testenv event site debug".split(
    " ",
  ),
);

/** Theirs, where they differ from ours. */
const THEIR_DEFAULTS = [
  ["--concurrency", "1"],
  ["--margin", "0"],
];

const keyOf = (word: string): string => word.split("=")[0].toLowerCase();

const settingOf = (key: string, words: readonly string[]): string | undefined =>
  words.findLast((word) => word.includes("=") && keyOf(word) === key)?.slice(key.length + 1);

const renamed =
  (flag: string): Translation =>
  (words) => [flag, ...words];

const withDefaults =
  (flag: string, defaults: readonly string[]): Translation =>
  (words) => [flag, ...words, ...defaults.filter((word) => settingOf(keyOf(word), words) === undefined)];

const chosenFrom =
  (choices: Readonly<Record<string, string[]>>): Translation =>
  (words) =>
    new Map(Object.entries(choices)).get(words.join(" ").toLowerCase());

function openings(words: readonly string[]): string[] | undefined {
  const [file, plies, order = "sequential"] = ["file", "plies", "order"].map((key) => settingOf(key, words));
  const isUsual = (word: string): boolean =>
    /^(?:(?:file|format|order|plies)=|start=1$|policy=(?:default|round)$)/i.test(word);
  if (file === undefined || !words.every(isUsual)) return undefined;
  return ["--book", file, "--order", order, ...(plies === undefined ? [] : ["--plies", plies])];
}

const TRANSLATIONS = new Map<string, Translation>([
  ["engine", renamed("--engine")],
  ["each", renamed("--each")],
  ["concurrency", renamed("--concurrency")],
  ["sprt", renamed("--sprt")],
  ["maxmoves", renamed("--max-moves")],
  ["strict", renamed("--strict")],
  ["draw", withDefaults("--draw", ["movenumber=0", "movecount=1", "score=0"])],
  ["resign", withDefaults("--resign", ["movecount=1"])],
  ["openings", openings],
  ["variant", chosenFrom({ standard: [], fischerandom: ["--chess960"] })],
  ["tournament", chosenFrom({ roundrobin: [], "round-robin": [], gauntlet: ["--format", "gauntlet"] })],
  ["seeds", chosenFrom({ 1: [] })],
  ["wait", chosenFrom({ 0: [] })],
  ["repeat", chosenFrom({ "": [], 2: [] })],
  // Their seeds have 64 bits.
  ["srand", ([seed]) => ["--seed", /^\d+$/.test(seed) ? String(BigInt(seed) % 2n ** 32n) : seed]],
]);

const FILE_FLAGS = new Map([
  ["pgnout", "--pgn"],
  ["log", "--log"],
]);

/** Our own flags may stand among theirs. */
export function respell(given: readonly string[]): Respelling {
  const groups: string[][] = [[]];
  for (const word of given) {
    if (word.startsWith("--") || THEIR_FLAG.test(word)) groups.push([word]);
    else groups[groups.length - 1].push(word);
  }

  const [subcommand, ...flagged] = groups;
  const [args, dropped, unsupported]: string[][] = [[], [], []];
  const counts: { games?: number; rounds?: number } = {};
  for (const group of flagged) {
    const [flag, ...words] = group;
    const name = flag.slice(1).toLowerCase();
    const fileFlag = FILE_FLAGS.get(name);
    if (flag.startsWith("--")) args.push(...group);
    else if (WITHOUT_EFFECT.has(name)) dropped.push(flag);
    else if (name === "games" || name === "rounds") counts[name] = countAfter(flag, words);
    else if (fileFlag) {
      // cutechess-cli puts the file first, without `file=`.
      const file = words.find((word) => keyOf(word) === "file") ?? words.find((word) => !word.includes("="));
      args.push(fileFlag, file?.replace(/^file=/i, "") ?? fail(`${flag} needs file=NAME`));
      dropped.push(...words.filter((word) => word !== file).map((word) => `${flag} ${word}`));
    } else {
      const ours = TRANSLATIONS.get(name)?.(words);
      if (ours) args.push(...ours);
      else unsupported.push(group.join(" "));
    }
  }

  const { games = 2, rounds = games > 2 ? 1 : 2 } = counts;
  const playsEachOpeningOnce = games === 1 && !given.includes("-repeat");
  if (playsEachOpeningOnce) unsupported.push("-games 1 (it plays each opening twice)");
  const total = String(Math.max(games, playsEachOpeningOnce ? 1 : 2) * rounds);
  const defaults = [["--games", total], ...THEIR_DEFAULTS].filter(([flag]) => !args.includes(flag));
  return { args: [...subcommand, ...args, ...defaults.flat()], dropped, unsupported };
}

function countAfter(flag: string, words: readonly string[]): number {
  return /^[1-9]\d*$/.test(words.join(" "))
    ? Number(words[0])
    : fail(`${flag} needs a whole number of at least 1`);
}

/** Says how it was read. Ends the command if it asks for something that the arena does not do. */
export function inOurSpelling(given: readonly string[]): readonly string[] {
  if (!given.some((word) => THEIR_FLAG.test(word))) return given;
  const { args, dropped, unsupported } = respell(given);
  const command = toPaste(["ferz", "arena", ...args]);
  if (unsupported.length > 0)
    fail(`the arena has nothing like ${unsupported.join(", ")}. The rest is spelled: ${command}`);
  console.error(`note: in our spelling this is: ${command}`);
  if (dropped.length > 0) console.error(`note: left out, since they change no game: ${dropped.join(", ")}`);
  return args;
}
