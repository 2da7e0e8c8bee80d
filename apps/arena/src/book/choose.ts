import { createHash } from "node:crypto";
import { basename } from "node:path";
import { err, ok, Random, type Result } from "@ferz/types";
import { sha256Of } from "../setup/entrant";
import { describeFileError } from "../store/file-error";
import type { Opening } from "./opening";
import { builtInCandidates, type Candidate, fileCandidates } from "./sources";

export interface BookChoice {
  /** EPD or PGN. Without one, the built-in book or the starting positions of Chess960. */
  readonly file?: string;
  readonly order: "random" | "sequential";
  readonly plies?: number;
}

export interface ChosenOpenings {
  readonly book: { readonly name: string; readonly sha256: string };
  readonly openings: readonly Opening[];
}

/** Up to `wanted` different entries of the book, each checked. */
export async function chooseOpenings(
  { file, order, plies }: BookChoice,
  wanted: number,
  seed: number,
  chess960: boolean,
): Promise<Result<ChosenOpenings, string>> {
  const reading = { chess960, plies };
  const candidates = file === undefined ? builtInCandidates(reading) : fileCandidates(file, reading);
  let chosen: Candidate[];
  try {
    chosen = await (order === "random"
      ? drawn(candidates, wanted, new Random(BigInt(seed)))
      : leading(candidates, wanted));
  } catch (error) {
    return err(describeFileError("read", file ?? "the book", error));
  }

  const openings: Opening[] = [];
  for (const check of chosen) {
    const opening = check();
    if (!opening.ok) return opening;
    openings.push(opening.value);
  }
  if (openings.length === 0) return err(`${file} holds no openings`);
  if (file !== undefined)
    return ok({ openings, book: { name: basename(file), sha256: await sha256Of(file) } });

  const whole = JSON.stringify(builtInCandidates({ chess960 }).map((check) => check()));
  const sha256 = createHash("sha256").update(whole).digest("hex");
  return ok({ openings, book: { name: chess960 ? "Chess960 starts" : "built-in", sha256 } });
}

type Candidates = Iterable<Candidate> | AsyncIterable<Candidate>;

async function leading(candidates: Candidates, wanted: number): Promise<Candidate[]> {
  const chosen: Candidate[] = [];
  for await (const candidate of candidates) if (chosen.push(candidate) === wanted) break;
  return chosen;
}

/** The head of an inside-out shuffle: a fair draw in a random order, holding no more than is wanted. */
async function drawn(candidates: Candidates, wanted: number, random: Random): Promise<Candidate[]> {
  const chosen: Candidate[] = [];
  let seen = 0;
  for await (const candidate of candidates) {
    const place = random.below(++seen);
    if (seen <= wanted) chosen.push(chosen[place]);
    if (place < wanted) chosen[place] = candidate;
  }
  return chosen;
}
