// Training on games as they are played, by the teacher against the network that is learning. Their lessons go round a
// pool, and the steps draw from it at random. So the data never runs out, and follows the network's present mistakes.
import { fail } from "@ferz/command/exit";
import type { Random } from "@ferz/types";
import { shapeOf } from "./checkpoint";
import { GAMES } from "./core/games";
import { LESSON_BYTES } from "./core/lesson";
import { RUN_BYTES, RUN_LENGTH } from "./core/sample";
import type { Dataset } from "./dataset";
import { Loader, type Samples } from "./loader";
import { openRun, randomAt, rateAt, saverOf, type TrainOptions } from "./run";
import { type SparringOptions, type SparringTeam, startSparring } from "./sparring-team";
import { startStage } from "./stage";
import { TEACHER } from "./teacher-file";

export interface SparOptions extends TrainOptions, SparringOptions {
  readonly labels: number;
  readonly poolBytes: number;
  /** Positions that games seldom reach. The first window of them is mixed in. */
  readonly also: Dataset | undefined;
  readonly onReport: (report: SparReport) => void;
}

/** Of the time since the last. */
export interface SparReport {
  readonly trainingLoss: number;
  /** On the positions as they were played, before the network had seen them. */
  readonly validationLoss: number;
  readonly games: number;
  readonly labels: number;
  readonly positions: number;
  readonly seconds: number;
}

/** In a round each thread plays so many turns, and adds so many lessons from the files. */
const TURNS = 32;
const EXTRA_LESSONS = 64;
/** The first rounds hold little but openings, so nothing is learnt before these are in. */
const FIRST_ROUNDS = 4;
const REPORTS = 20;
/** Strides of this part of a span spread over it most evenly. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export async function spar(path: string, options: SparOptions): Promise<void> {
  const { threads, also } = options;
  const labeller = [`${TEACHER}, in sparring`, ...(also ? [also.labeller] : [])].join("; ");
  const { run, state } = openRun(path, { labeller, positions: options.labels }, options);
  const threadLessons = TURNS * GAMES + (also ? EXTRA_LESSONS : 0);
  const roundLessons = threads * threadLessons;
  const poolRounds = Math.max(FIRST_ROUNDS + 1, Math.floor(options.poolBytes / LESSON_BYTES / roundLessons));
  const capacity = poolRounds * roundLessons;
  const freeBytes = also ? Loader.bytesFor(also) : 0;
  using sparring = await startSparring(
    options,
    { shape: shapeOf(run), state, loss: run, capacity },
    freeBytes,
  );
  const { team, student } = sparring;
  const random = randomAt(run, run.learnt);
  const extra = also && extraSamples(also, sparring, random);

  const save = saverOf(path, run, student, options);
  const [total, count] = [run.epochs * run.positions, Math.ceil(run.batch / RUN_LENGTH)];
  using stage = startStage(run.learnt / run.epochs, run.positions, "labels");
  let [games, labels, owed, reportedAt] = [0, 0, 0, performance.now()];
  for (let round = 0; run.learnt < total; round++) {
    // The steps keep off this round's slots, so a GPU can take them while the threads play.
    const filled = Math.min(round, poolRounds - 1);
    const [first, span] = [((round - filled) % poolRounds) * roundLessons, filled * roundLessons];
    if (round >= FIRST_ROUNDS) owed += run.epochs * roundLessons;
    for (; owed >= count; owed -= count, run.step++) {
      const draw = {
        first,
        span,
        offset: random.below(span),
        stride: Math.round(GOLDEN_RATIO * span),
        count,
      };
      await student.learn(team, draw, rateAt(run, run.learnt), run.decay);
    }

    const slotOf = (thread: number): number => (round % poolRounds) * roundLessons + thread * threadLessons;
    const played = await team.run("playTurns", (thread) => [
      random.below(2 ** 31 - 1),
      TURNS,
      slotOf(thread),
    ]);
    if (extra) {
      await team.run("store", (thread) => [
        slotOf(thread) + TURNS * GAMES,
        extra.start + RUN_BYTES * random.below(Math.floor(extra.count / RUN_LENGTH) - EXTRA_LESSONS + 1),
        EXTRA_LESSONS * RUN_LENGTH,
      ]);
    }
    student.finish();

    const before = run.learnt;
    for (const part of played) {
      games += part.games;
      labels += part.labels;
      if (round >= FIRST_ROUNDS) run.learnt = Math.min(total, run.learnt + run.epochs * part.labels);
    }
    await stage.update(run.learnt / run.epochs);
    save(run.learnt === total);
    if (Math.floor((REPORTS * run.learnt) / total) === Math.floor((REPORTS * before) / total)) continue;
    const { loss: trainingLoss, samples: positions } = student.takeLoss("training");
    const [validationLoss, seconds] = [
      student.takeLoss("validation").loss,
      (performance.now() - reportedAt) / 1000,
    ];
    options.onReport({ trainingLoss, validationLoss, games, labels, positions, seconds });
    [games, labels, reportedAt] = [0, 0, performance.now()];
  }
}

function extraSamples(also: Dataset, { team, memory, free }: SparringTeam, random: Random): Samples {
  const [window = []] = also.windows(random);
  const samples = new Loader(also, team.own, memory, free).training(window, random);
  if (samples.count < EXTRA_LESSONS * RUN_LENGTH)
    fail(`--also needs at least ${EXTRA_LESSONS * RUN_LENGTH} positions`);
  return samples;
}
