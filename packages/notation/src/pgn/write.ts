import { cleanComment, type PgnContent, type PgnLine, tagOf } from "./game";
import { plyOfFen } from "./numbers";

const WIDTH = 79;

/** The tags that every game has, in their order, with what stands for "unknown". */
const ROSTER = { Event: "?", Site: "?", Date: "????.??.??", Round: "?", White: "?", Black: "?", Result: "*" };
const ROSTER_NAMES = new Map(Object.keys(ROSTER).map((name) => [name.toLowerCase(), name]));

/** Ends in a blank line, so that games can be joined. Tags and comments may hold any text. */
export function formatPgn(pgn: PgnContent): string {
  const own = [...pgn.tags].map(
    ([name, value]) => [ROSTER_NAMES.get(name.toLowerCase()) ?? name, value] as const,
  );
  const tags = new Map([...Object.entries(ROSTER), ...own, ["Result", pgn.result]]);
  const header = [...tags].map(
    ([name, value]) => `[${name.replace(/[^\w+#=:-]/g, "_")} "${quoted(value)}"]\n`,
  );
  return `${header.join("")}\n${wrap([...wordsOf(pgn, plyOfFen(tagOf(pgn, "FEN") ?? "")), pgn.result])}\n\n`;
}

/** As in `12... Nf6 13. e5`. Plies count from 0, for White's first move. */
export const formatMovetext = (line: PgnLine, ply: number): string => wordsOf(line, ply).join(" ");

const quoted = (value: string): string => value.replace(/\p{Cc}/gu, " ").replace(/["\\]/g, "\\$&");

/** A word is what stays on one line. */
function wordsOf(line: PgnLine, firstPly: number, words: string[] = []): string[] {
  for (const glyph of line.glyphs ?? []) words.push(`$${glyph}`);
  addComments(line.comments, words);
  let needsNumber = true;
  let next = firstPly;
  for (const move of line.moves) {
    const ply: number = move.isOutOfTurn ? (move.numbered ?? next) : next;
    next = ply + 1;
    needsNumber ||= move.isOutOfTurn === true;
    const number = (ply >> 1) + 1;
    words.push(
      ply % 2 === 0 ? `${number}. ${move.san}` : needsNumber ? `${number}... ${move.san}` : move.san,
    );
    for (const glyph of move.glyphs ?? []) words.push(`$${glyph}`);
    addComments(move.comments, words);
    for (const variation of move.variations ?? []) {
      const start = words.length;
      if (wordsOf(variation, ply, words).length === start) continue;
      words[start] = `(${words[start]}`;
      words[words.length - 1] += ")";
    }
    needsNumber = Boolean(move.comments?.length || move.variations?.length);
  }
  return words;
}

function addComments(comments: readonly string[] | undefined, words: string[]): void {
  for (const comment of comments ?? []) {
    // A command such as `[%clk 0:01:00]` stays whole, and no line may start with `%` or look like a tag.
    for (const word of `{${cleanComment(comment)}}`.split(/ (?<!\[%\w+ )(?![ %]|\[\w)/)) words.push(word);
  }
}

function wrap(words: readonly string[]): string {
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    if (lines[lines.length - 1].length + 1 + word.length > WIDTH) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines.join("\n");
}
