import { setImmediate } from "node:timers/promises";
import { CHESS960_COUNT, chess960Fen } from "@ferz/board";
import { fail, orFail } from "@ferz/command/exit";
import { startProgress } from "@ferz/command/progress";
import { parseRole } from "@ferz/types";
import { encodeHeader, writeAtomically } from "./container";
import { ILLEGAL_GAME } from "./core/replay";
import { SAMPLE_BYTES } from "./core/sample";
import { countLabels, type GameRecord, MAX_STEPS, readGameFile } from "./game-file";
import { endOfHeaps, instantiate, sharedMemory } from "./kernels";
import { SAMPLE_FILE, type SampleHeader } from "./sample-file";

/** One game in this many, counted within its file, so that it stays held out when the file grows. */
export const HELD_OUT_EVERY = 100;
/** What one typed array can hold. */
const MAX_LABELS = 600_000_000;
const SAMPLE_WORDS = SAMPLE_BYTES / 4;

/** Replays the games, and writes their quiet positions in random order. */
export async function shuffle(
  module: WebAssembly.Module,
  gamePaths: readonly string[],
  samplePath: string,
): Promise<SampleHeader> {
  const files = gamePaths.map((path) => ({ path, ...orFail(readGameFile(path)) }));
  const games = files.flatMap((file) => file.games);
  const labels = games.reduce((sum, game) => sum + countLabels(game), 0);
  if (labels > MAX_LABELS) fail(`the games hold ${labels} labels, and at most ${MAX_LABELS} can be shuffled`);

  const samplesOf = replayer(module);
  const [heldOut, training] = [new Deck(labels), new Deck(labels)];
  const progress = startProgress(games.length, "games");
  let done = 0;
  try {
    for (const file of files) {
      for (const [index, game] of file.games.entries()) {
        const samples = samplesOf(game) ?? fail(`${file.path}: game ${index + 1} has an illegal move`);
        (index % HELD_OUT_EVERY === 0 ? heldOut : training).insert(samples);
        progress.update(++done);
        // The progress bar draws from a timer.
        if (index % 1000 === 0) await setImmediate();
      }
    }
  } finally {
    progress.stop();
  }
  if (training.size === 0 || heldOut.size === 0) fail("too few games: generate more");

  const labeller = [...new Set(files.map((file) => file.labeller))].join("; ");
  const header = { labeller, games: games.length, heldOut: heldOut.size, training: training.size };
  writeAtomically(samplePath, [encodeHeader(SAMPLE_FILE, header), ...heldOut.parts(), ...training.parts()]);
  return header;
}

/** The samples are valid until the next call, and undefined for a game with an illegal move. */
export function replayer(module: WebAssembly.Module): (game: GameRecord) => Int32Array | undefined {
  const stepsAt = endOfHeaps(1);
  const samplesAt = stepsAt + MAX_STEPS * 4;
  const memory = sharedMemory(samplesAt + MAX_STEPS * SAMPLE_BYTES);
  const kernels = instantiate(module, memory, 0);
  const backRanks = Array.from({ length: CHESS960_COUNT }, (_, number) =>
    [...chess960Fen(number).slice(0, 8)].reduceRight(
      (roles, letter) => (roles << 4) | (parseRole(letter) ?? 0),
      0,
    ),
  );
  return ({ start, result, steps }) => {
    new Int32Array(memory.buffer, stepsAt).set(steps);
    const count = kernels.replay(backRanks[start], result, stepsAt, steps.length, samplesAt);
    return count === ILLEGAL_GAME
      ? undefined
      : new Int32Array(memory.buffer, samplesAt, count * SAMPLE_WORDS);
  };
}

/** Always in uniformly random order: each sample takes a random place, and sends what was there to the end. */
class Deck {
  size = 0;
  private readonly words: Int32Array;

  /** Capacity that stays unused takes no real memory. */
  constructor(capacity: number) {
    this.words = new Int32Array(capacity * SAMPLE_WORDS);
  }

  insert(samples: Int32Array): void {
    const { words } = this;
    for (let from = 0; from < samples.length; from += SAMPLE_WORDS) {
      const end = this.size++ * SAMPLE_WORDS;
      const place = Math.floor(Math.random() * this.size) * SAMPLE_WORDS;
      for (let word = 0; word < SAMPLE_WORDS; word++) {
        words[end + word] = words[place + word];
        words[place + word] = samples[from + word];
      }
    }
  }

  /** Small enough for one write each. */
  *parts(): Generator<Uint8Array> {
    const [bytes, partBytes] = [this.size * SAMPLE_BYTES, 1 << 28];
    for (let at = 0; at < bytes; at += partBytes) {
      yield new Uint8Array(this.words.buffer, at, Math.min(partBytes, bytes - at));
    }
  }
}
