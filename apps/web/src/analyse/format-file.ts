import {
  describePgnError,
  formatPgn,
  formatTree,
  type PgnEntry,
  type PgnLine,
  tagOf,
  treeOfPgn,
} from "@ferz/notation";
import type { Study } from "./study";
import { changesOf, entriesOf, type GameFile } from "./workspace";

const STANDARD_SAN = /^(?:(?:[KQRBN][a-h]?[1-8]?x?|[a-h]x)?[a-h][1-8](?:=[QRBN])?|O-O(?:-O)?)[+#]?$/;

/** Every game of the file as it now stands, and what the reader skipped or could not get past. */
export function formatFile(study: Study, file: GameFile): { text: string; warnings: string[] } {
  const changed = changesOf(study, file);
  const entries = entriesOf(file.source);
  return {
    text: entries.map((entry, index) => changed[index]?.pgn.text ?? formatEntry(entry)).join(""),
    warnings: entries.flatMap((entry) => [
      ...(entry.ok ? entry.value : entry.error).warnings.map((warning) => describePgnError(warning)),
      ...(!entry.ok && entry.error.endsFile ? [`Left out: ${describePgnError(entry.error)}`] : []),
    ]),
  };
}

/** Replaying thousands of games would freeze the page, so it is done only where another program could misread one. */
function formatEntry(entry: PgnEntry): string {
  if (!entry.ok) return `${entry.error.text}\n\n`;
  const pgn = entry.value;
  if (!tagOf(pgn, "FEN") && isStandard(pgn)) return formatPgn(pgn);
  const read = treeOfPgn(pgn);
  return read.ok ? formatTree(read.value.tree) : `${pgn.text}\n\n`;
}

const isStandard = ({ moves }: PgnLine): boolean =>
  moves.every(({ san, variations = [] }) => STANDARD_SAN.test(san) && variations.every(isStandard));
