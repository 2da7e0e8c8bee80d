import { createReadStream } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { CHESS960_COUNT, chess960Fen, START_FEN } from "@ferz/board";
import { gameFrom } from "@ferz/movegen";
import {
  describeEpdError,
  describePgnError,
  type EpdRecord,
  epdPosition,
  type PgnGame,
  readEpd,
  replayPgn,
  streamPgn,
  tagOf,
} from "@ferz/notation";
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

export async function* fileCandidates(file: string, reading: Reading): AsyncGenerator<Candidate> {
  if (await isPgn(file)) {
    for await (const entry of streamPgn(createReadStream(file, "utf8"))) {
      if (!entry.ok) yield () => err(describePgnError(entry.error, file));
      else yield pgnCandidate(entry.value, file, reading);
    }
    return;
  }
  const records = readEpd(await readFile(file, "utf8"));
  if (!records.ok) yield () => err(describeEpdError(records.error, file));
  else for (const record of records.value) yield () => epdOpening(record, file, reading);
}

/** By its name, or else by whether it begins with a tag or a first move. */
async function isPgn(file: string): Promise<boolean> {
  if (/\.(pgn|epd|fen)$/i.test(file)) return /\.pgn$/i.test(file);
  const handle = await open(file);
  const { buffer } = await handle.read().finally(() => handle.close());
  return /^\s*(?:\[\w+\s+"|1\.\s*[a-hN])/m.test(buffer.toString());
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

function epdOpening(record: EpdRecord, file: string, { chess960 }: Reading): Result<Opening, string> {
  const position = epdPosition(record, { chess960 });
  if (!position.ok) return err(describeEpdError(position.error, file));
  const opening =
    !chess960 && isShuffledStart(record.fen)
      ? err(NEEDS_CHESS960)
      : openingOf(gameFrom(position.value), chess960);
  return opening.ok ? opening : err(describeEpdError({ line: record.line, message: opening.error }, file));
}
