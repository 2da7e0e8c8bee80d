import { CHESS960_COUNT, chess960Fen, START_FEN } from "@ferz/board";
import type { Unpacked } from "@ferz/command/unpack";
import { gameFrom } from "@ferz/movegen";
import {
  describeEpdError,
  describePgnError,
  type EpdLine,
  type EpdRecord,
  epdPosition,
  type PgnGame,
  parseEpdLine,
  replayPgn,
  streamEpdLines,
  streamPgn,
  tagOf,
} from "@ferz/notation";
import { decodeStream } from "@ferz/notation/decode";
import { err, ok, type Result } from "@ferz/types";
import builtIn from "./built-in.json";
import { isShuffledStart, NEEDS_CHESS960, type Opening, openingOf } from "./opening";

/** Checks an entry of a book. That is the costly part, so it is left until the entry has been chosen. */
export type Candidate = () => Result<Opening, string>;

export interface Reading {
  readonly chess960: boolean;
  /** Longer openings are cut. */
  readonly plies?: number;
}

export function builtInCandidates({ chess960, plies }: Reading): Candidate[] {
  if (chess960)
    return Array.from(
      { length: CHESS960_COUNT },
      (_, number) => () => ok({ fen: chess960Fen(number), moves: "" }),
    );
  return builtIn.openings.map(
    (line) => () => ok({ fen: START_FEN, moves: line.split(" ").slice(0, plies).join(" ") }),
  );
}

/** In batches, since a book may have millions. `file` names it in errors. */
export async function* fileCandidates(
  file: string,
  book: Unpacked,
  reading: Reading,
): AsyncGenerator<Candidate[]> {
  if (await isPgn(book)) {
    for await (const entry of streamPgn(decodeStream(book.bytes())))
      yield [
        entry.ok ? pgnCandidate(entry.value, file, reading) : () => err(describePgnError(entry.error, file)),
      ];
    return;
  }
  for await (const lines of streamEpdLines(decodeStream(book.bytes()))) {
    const unreadable = lines.find((line) => !line.ok);
    if (unreadable) throw new UnreadableBook(describeEpdError(unreadable.error, file));
    yield lines.flatMap((line) => (line.ok ? epdCandidate(line.value, file, reading) : []));
  }
}

/** The file is no book at all. The message names it, and the line. */
export class UnreadableBook extends Error {}

/** By its name, or else by whether it begins with a tag or a first move. */
async function isPgn(book: Unpacked): Promise<boolean> {
  if (/\.(pgn|epd|fen)$/i.test(book.name)) return /\.pgn$/i.test(book.name);
  for await (const head of decodeStream(book.bytes())) return /^\s*(?:\[\w+\s+"|1\.\s*[a-hN])/m.test(head);
  return false;
}

function pgnCandidate(pgn: PgnGame, file: string, { chess960, plies }: Reading): Candidate {
  return () => {
    const game = replayPgn({ ...pgn, moves: pgn.moves.slice(0, plies) }, { chess960 });
    if (!game.ok) return err(describePgnError(game.error, file));
    const fen = tagOf(pgn, "FEN");
    const opening =
      !chess960 && fen && isShuffledStart(fen) ? err(NEEDS_CHESS960) : openingOf(game.value, chess960);
    return opening.ok
      ? opening
      : err(describePgnError({ game: pgn.number, line: pgn.line, message: opening.error }, file));
  };
}

function epdCandidate({ line, text }: EpdLine, file: string, reading: Reading): Candidate {
  // A copy: a slice of a string keeps all of it alive, and the lines drawn would keep the whole book.
  const copy = Buffer.from(text).toString();
  return () => {
    const record = parseEpdLine({ line, text: copy });
    return record.ok ? epdOpening(record.value, file, reading) : err(describeEpdError(record.error, file));
  };
}

function epdOpening(record: EpdRecord, file: string, { chess960 }: Reading): Result<Opening, string> {
  const position = epdPosition(record, { chess960 });
  if (!position.ok) return err(describeEpdError(position.error, file));
  const opening =
    !chess960 && isShuffledStart(record.fen)
      ? err(NEEDS_CHESS960)
      : openingOf(gameFrom(position.value), chess960);
  return opening.ok ? opening : err(describeEpdError({ line: record.line, message: opening.error }, file));
}
