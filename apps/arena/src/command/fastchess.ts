// A command line written for fastchess, in our spelling. cutechess-cli has most of these flags too, but not always their meaning.
import { availableParallelism } from "node:os";
import { fail } from "@ferz/command/exit";
import { withoutOverridden } from "../settings/engine-spec";
import { toPaste } from "../views/terminal/paste";

/** Our words for one of its flags, given the words after it. Undefined where we have nothing like it. */
type Translation = (words: readonly string[]) => string[] | undefined;

export interface Respelling {
  readonly args: readonly string[];
  /** Its flags and settings that change no game, and are left out. */
  readonly dropped: readonly string[];
  /** Those that would, so that the match cannot be played as asked. */
  readonly unsupported: readonly string[];
  /** What is played, wherever cutechess-cli would play something else. */
  readonly differences: readonly string[];
}

interface Flag {
  /** In lower case. */
  readonly name: string;
  readonly words: readonly string[];
}

const THEIR_FLAG = /^-[a-z]{2}/i;

/** They only shape the output, or ask for what the arena always does. */
const WITHOUT_EFFECT = new Set(
  "-ratinginterval -scoreinterval -outcomeinterval -autosaveinterval -report -output -force-concurrency -check-mate-pvs -testenv -event -site -debug -show-latency -crc32".split(
    " ",
  ),
);

const COUNTS = ["-games", "-rounds", "-repeat"];

/** Its own, where they differ from ours. */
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
  const isUsual = (word: string): boolean =>
    /^(?:(?:file|format|order|plies|start)=|policy=(?:default|round)$)/i.test(word);
  const file = settingOf("file", words);
  if (file === undefined || !words.every(isUsual)) return undefined;
  const cuts = ["plies", "start"].flatMap((key) => {
    const value = settingOf(key, words);
    return value === undefined ? [] : [`--${key}`, value];
  });
  return ["--book", file, "--order", settingOf("order", words) ?? "sequential", ...cuts];
}

/** From zero down, the number says how many cores to leave free. */
const concurrency: Translation = (words) => [
  "--concurrency",
  ...words.map((word) =>
    /^(?:0|-\d+)$/.test(word) ? `${Math.max(1, availableParallelism() + Number(word))}` : word,
  ),
];

const TRANSLATIONS = new Map<string, Translation>([
  ["-engine", renamed("--engine")],
  ["-each", renamed("--each")],
  ["-concurrency", concurrency],
  ["-sprt", withDefaults("--sprt", ["model=normalized"])],
  ["-maxmoves", renamed("--max-moves")],
  ["-strict", renamed("--strict")],
  ["-recover", renamed("--recover")],
  ["-draw", withDefaults("--draw", ["movenumber=0", "movecount=1", "score=0"])],
  ["-resign", withDefaults("--resign", ["movecount=1", "score=0"])],
  ["-tb", renamed("--tb")],
  ["-tbpieces", (words) => (words.join() === "0" ? [] : ["--tb-pieces", ...words])],
  ["-tbignore50", renamed("--tb-ignore-fifty")],
  [
    "-tbadjudicate",
    chosenFrom({ both: [], win_loss: ["--tb-results", "wins"], draw: ["--tb-results", "draws"] }),
  ],
  ["-openings", openings],
  ["-variant", chosenFrom({ standard: [], fischerandom: ["--chess960"] })],
  ["-tournament", chosenFrom({ roundrobin: [], "round-robin": [], gauntlet: ["--format", "gauntlet"] })],
  ["-seeds", chosenFrom({ 1: [] })],
  ["-wait", chosenFrom({ 0: [] })],
  // Its seeds have 64 bits.
  ["-srand", ([seed = ""]) => ["--seed", /^\d+$/.test(seed) ? String(BigInt(seed) % 2n ** 32n) : seed]],
]);

/** Our own flags may stand among its flags. */
export function respell(given: readonly string[]): Respelling {
  const groups: string[][] = [[]];
  for (const word of given) {
    if (word.startsWith("--") || THEIR_FLAG.test(word)) groups.push([word]);
    else groups[groups.length - 1].push(word);
  }
  const [args, ...flagged] = groups;
  const flags = withEachOverriding(
    flagged.map(([name, ...words]) => ({ name: name.startsWith("--") ? name : name.toLowerCase(), words })),
  );

  const [dropped, unsupported]: string[][] = [[], []];
  for (const flag of flags) {
    const { name, words } = flag;
    if (name.startsWith("--")) args.push(name, ...words);
    else if (WITHOUT_EFFECT.has(name)) dropped.push(name);
    else if (name === "-pgnout" || name === "-log") {
      const { ours, rest } = outputFile(flag);
      args.push(...ours);
      dropped.push(...rest.map((word) => `${name} ${word}`));
    } else if (!COUNTS.includes(name)) {
      const ours = TRANSLATIONS.get(name)?.(words);
      if (ours) args.push(...ours);
      else unsupported.push([name, ...words].join(" "));
    }
  }

  const { games, rounds } = scheduleOf(flags);
  if (games === 1) unsupported.push("one game to a round (it plays each opening twice)");
  const total = args.includes("--games") ? undefined : games * rounds;
  const defaults = [["--games", String(total)], ...THEIR_DEFAULTS].filter(([flag]) => !args.includes(flag));
  return {
    args: [...args, ...defaults.flat()],
    dropped,
    unsupported,
    differences: differencesOf(flags, total),
  };
}

/** `-each` has the last word wherever it stands, though our `--each` gives way to an engine's own settings. */
function withEachOverriding(flags: readonly Flag[]): Flag[] {
  return flags.map(({ name, words }, at) => {
    if (!/^(?:--?engine|-each)$/.test(name)) return { name, words };
    const overriding = flags.slice(name === "-each" ? at + 1 : 0).filter((flag) => flag.name === "-each");
    return {
      name,
      words: withoutOverridden(
        words,
        overriding.flatMap((flag) => flag.words),
      ),
    };
  });
}

/** Our words for `-pgnout` or `-log`, and the settings that we have no use for. */
function outputFile({ name, words }: Flag): { ours: string[]; rest: string[] } {
  // cutechess-cli puts the file first, without `file=`.
  const named = words.find((word) => keyOf(word) === "file") ?? words.find((word) => !word.includes("="));
  const file = named?.replace(/^file=/i, "");
  const rest = words.filter((word) => word !== named);
  if (name === "-log") return { ours: file === undefined ? [] : ["--log", file], rest };

  // Sweden writes dates as ISO 8601 does, and this is local time.
  const now = new Date().toLocaleString("sv").replace(/[-:]/g, "").replace(" ", "_");
  const nodes = settingOf("nodes", rest) === "true" ? ["--pgn-nodes"] : [];
  return {
    ours: ["--pgn", file ?? `fastchess_${now}.pgn`, ...nodes],
    rest: rest.filter((word) => keyOf(word) !== "nodes"),
  };
}

/** `-repeat` is `-games 2`, and the last of them counts. More than two games to a round are taken for the rounds. */
function scheduleOf(flags: readonly Flag[]): { games: number; rounds: number } {
  const [games = 2, rounds = 2] = [lastCount(flags, "-games", "-repeat"), lastCount(flags, "-rounds")];
  return games > 2 ? { games: rounds, rounds: games } : { games, rounds };
}

function lastCount(flags: readonly Flag[], ...names: string[]): number | undefined {
  const flag = flags.findLast(({ name }) => names.includes(name));
  if (!flag) return undefined;
  const count = flag.words.join(" ") || (flag.name === "-repeat" ? "2" : "");
  return /^[1-9]\d*$/.test(count) ? Number(count) : fail(`${flag.name} needs a whole number of at least 1`);
}

/** `total` is the number of games, unless our own `--games` gives it. */
function differencesOf(flags: readonly Flag[], total: number | undefined): string[] {
  const wordsOf = (name: string): readonly string[] | undefined =>
    flags.findLast((flag) => flag.name === name)?.words;
  const [sprt, draw] = [wordsOf("-sprt"), wordsOf("-draw")];
  const theirs = (lastCount(flags, "-games") ?? 1) * (lastCount(flags, "-rounds") ?? 1);
  return [
    total !== undefined && total !== theirs && `each pairing plays ${total} games, not ${theirs}`,
    wordsOf("-openings") && !wordsOf("-repeat") && "each opening is played twice, not once",
    sprt && !settingOf("model", sprt) && "-sprt is in normalized Elo, not the ordinary Elo of model=logistic",
    wordsOf("-maxmoves") && "-maxmoves counts from the end of the opening, not from its start",
    draw &&
      Number(settingOf("movenumber", draw) ?? 0) === 0 &&
      "-draw with movenumber=0 applies from the first move, and is not off",
    draw && "a capture or a pawn move starts the count of -draw again",
  ].filter((difference) => typeof difference === "string");
}

/** Says how it was read. Ends the command if it asks for something that the arena does not do. */
export function inOurSpelling(given: readonly string[]): readonly string[] {
  if (!given.some((word) => THEIR_FLAG.test(word))) return given;
  const { args, dropped, unsupported, differences } = respell(given);
  const command = toPaste(["ferz", "arena", ...args]);
  if (unsupported.length > 0)
    fail(`the arena has nothing like ${unsupported.join(", ")}. The rest is spelled: ${command}`);
  console.error(`note: read as fastchess reads it, this is: ${command}`);
  if (dropped.length > 0) console.error(`note: left out, since they change no game: ${dropped.join(", ")}`);
  for (const difference of differences) console.error(`note: unlike in cutechess-cli, ${difference}`);
  return args;
}
