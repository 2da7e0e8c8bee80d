import { createHash } from "node:crypto";
import { basename } from "node:path";
import { err, ok, Random, type Result } from "@ferz/types";
import * as v from "valibot";
import { describeFileError } from "../files/file-error";
import { sha256Of } from "../files/sha256";
import { count, several, struct, type TypeOf, text } from "../record/shape";
import type { Opening } from "./opening";
import { polyglotOpenings } from "./polyglot";
import { builtInCandidates, type Candidate, fileCandidates, UnreadableBook } from "./sources";
import { openBookFile } from "./unpack";

export const BOOK_CHOICE = struct({
  /** EPD, PGN or Polyglot, and maybe packed. Without one, the built-in book or the starting positions of Chess960. */
  file: v.optional(text),
  order: v.picklist(["random", "sequential"]),
  plies: v.optional(count),
  /** The place in that order to begin at, from 1. After its last opening the book starts over. */
  start: v.optional(several),
});
export type BookChoice = TypeOf<typeof BOOK_CHOICE>;

export const BOOK = struct({ name: text, sha256: text });

export interface ChosenOpenings {
  readonly book: TypeOf<typeof BOOK>;
  readonly openings: readonly Opening[];
}

/** Up to `wanted` different entries of the book, each checked. */
export async function chooseOpenings(
  { file, order, plies, start = 1 }: BookChoice,
  wanted: number,
  seed: number,
  chess960: boolean,
): Promise<Result<ChosenOpenings, string>> {
  const reading = { chess960, plies };
  const random = new Random(BigInt(seed));
  const skipped = start - 1;
  const choose = async (read: () => Batches): Promise<Result<Opening[], string>> =>
    checked(
      order === "random"
        ? rotated(await drawn(read(), skipped + wanted, random), skipped, wanted)
        : await inOrder(read, skipped, wanted),
    );

  if (file === undefined) {
    const openings = await choose(() => [builtInCandidates(reading)]);
    const whole = JSON.stringify(builtInCandidates({ chess960 }).map((check) => check()));
    const sha256 = createHash("sha256").update(whole).digest("hex");
    const book = { name: chess960 ? "Chess960 starts" : "built-in", sha256 };
    return openings.ok ? ok({ openings: openings.value, book }) : openings;
  }

  try {
    const source = await openBookFile(file);
    const isPolyglot = /\.bin$/i.test(source.name);
    if (isPolyglot && chess960) return err("a Polyglot book has no Chess960 openings; leave out --chess960");
    const openings = isPolyglot
      ? ok(rotated(await polyglotOpenings(file, source, skipped + wanted, random, plies), skipped, wanted))
      : await choose(() => fileCandidates(file, source, reading));
    if (!openings.ok) return openings;
    if (openings.value.length === 0) return err(`${file} holds no openings`);
    return ok({ openings: openings.value, book: { name: basename(file), sha256: await sha256Of(file) } });
  } catch (error) {
    return err(error instanceof UnreadableBook ? error.message : describeFileError("read", file, error));
  }
}

type Batches = Iterable<readonly Candidate[]> | AsyncIterable<readonly Candidate[]>;

function checked(candidates: readonly Candidate[]): Result<Opening[], string> {
  const openings: Opening[] = [];
  for (const check of candidates) {
    const opening = check();
    if (!opening.ok) return opening;
    openings.push(opening.value);
  }
  return ok(openings);
}

/** `head` has `skipped + wanted` entries, or else is the whole book. */
function rotated<T>(head: readonly T[], skipped: number, wanted: number): T[] {
  const first = skipped % head.length;
  return [...head.slice(first), ...head.slice(0, first)].slice(0, wanted);
}

/** Keeps no more than is wanted of what it skips, which may be millions. */
async function inOrder(read: () => Batches, skipped: number, wanted: number): Promise<Candidate[]> {
  const [chosen, passed]: Candidate[][] = [[], []];
  let seen = 0;
  for await (const batch of read()) {
    for (const candidate of batch) {
      if (++seen <= Math.min(skipped, wanted)) passed.push(candidate);
      else if (seen > skipped && chosen.push(candidate) === wanted) return chosen;
    }
  }
  if (seen > 0 && seen <= skipped) return inOrder(read, skipped % seen, wanted);
  return [...chosen, ...passed].slice(0, wanted);
}

/** The head of an inside-out shuffle: a fair draw in a random order, holding no more than is wanted. */
async function drawn(batches: Batches, wanted: number, random: Random): Promise<Candidate[]> {
  const chosen: Candidate[] = [];
  let seen = 0;
  for await (const batch of batches) {
    for (const candidate of batch) {
      const place = random.below(++seen);
      if (seen <= wanted) chosen.push(chosen[place]);
      if (place < wanted) chosen[place] = candidate;
    }
  }
  return chosen;
}
