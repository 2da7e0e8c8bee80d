// Training on games as they are played, by the teacher against the network that is learning. Their lessons go round a
// pool, and the steps draw from it at random. So the data never runs out, and follows the network's present mistakes.
import { fail } from "@ferz/command/exit";
import type { Random } from "@ferz/types";
import { type Run, shapeOf } from "./checkpoint";
import { LESSON_BYTES } from "./core/lesson";
import { GAMES } from "./core/recipe";
import { RUN_BYTES, RUN_LENGTH } from "./core/sample";
import type { Dataset } from "./dataset";
import { Loader, type Samples } from "./loader";
import { Pool } from "./pool";
import type { SparReport } from "./reports";
import { openRun, randomAt, rateAt, saverOf, type TrainOptions } from "./run";
import { type SparringOptions, type SparringTeam, startSparring } from "./sparring-team";
import type { Played } from "./sparring-thread";
import { startStage } from "./stage";
import type { Student } from "./student";
import { TEACHER } from "./teacher-file";

export interface SparOptions extends TrainOptions, SparringOptions {
  readonly labels: number;
  readonly poolBytes: number;
  /** Positions that games seldom reach. The first window of them is mixed in. */
  readonly also: Dataset | undefined;
  readonly onReport: (report: SparReport) => void;
}

/** In a round each thread plays so many turns, and adds so many lessons from the files. */
const TURNS = 32;
const EXTRA_LESSONS = 64;
/** The first rounds hold little but openings, so nothing is learnt before these are in. */
const FIRST_ROUNDS = 4;
const REPORTS = 20;

export async function spar(path: string, options: SparOptions): Promise<void> {
  const { threads, also } = options;
  const labeller = [`${TEACHER}, in sparring`, ...(also ? [also.labeller] : [])].join("; ");
  const { run, state } = openRun(path, { labeller, positions: options.labels }, options);
  const threadLessons = TURNS * GAMES + (also ? EXTRA_LESSONS : 0);
  const roundLessons = threads * threadLessons;
  const rounds = Math.floor(options.poolBytes / LESSON_BYTES / roundLessons);
  const pool = new Pool(roundLessons, Math.max(FIRST_ROUNDS + 1, rounds));
  const learner = { shape: shapeOf(run), state, loss: run, capacity: pool.capacity };
  using sparring = await startSparring(options, learner, also ? Loader.bytesFor(also) : 0);
  const { team, student } = sparring;
  const random = randomAt(run, run.learnt);
  const extra = also && extraSamples(also, sparring, random);

  async function playRound(): Promise<Played> {
    const slotOf = (thread: number): number => pool.firstFreeSlot + thread * threadLessons;
    const parts = await team.run("playTurns", (thread) => [random.below(2 ** 31 - 1), TURNS, slotOf(thread)]);
    if (extra) {
      const anyStart = (): number =>
        extra.start + RUN_BYTES * random.below(Math.floor(extra.count / RUN_LENGTH) - EXTRA_LESSONS + 1);
      await team.run("store", (thread) => [
        slotOf(thread) + TURNS * GAMES,
        anyStart(),
        EXTRA_LESSONS * RUN_LENGTH,
      ]);
    }
    student.finish();
    pool.round++;
    return parts.reduce(addUp);
  }

  const save = saverOf(path, run, student, options);
  const report = reporterOf(run, student, options);
  const total = run.epochs * run.positions;
  const batchLessons = Math.ceil(run.batch / RUN_LENGTH);
  using stage = startStage(run.learnt / run.epochs, run.positions, "labels");
  while (run.learnt < total && pool.round < FIRST_ROUNDS) report(await playRound());
  for (let owed = 0; run.learnt < total; ) {
    for (owed += run.epochs * roundLessons; owed > 0; owed -= batchLessons, run.step++)
      await student.learn(team, pool.draw(batchLessons, random), rateAt(run, run.learnt), run.decay);
    const played = await playRound();
    run.learnt = Math.min(total, run.learnt + run.epochs * played.labels);
    await stage.update(run.learnt / run.epochs);
    save(run.learnt === total);
    report(played);
  }
}

const NOTHING: Played = { games: 0, labels: 0 };

const addUp = (one: Played, other: Played): Played => ({
  games: one.games + other.games,
  labels: one.labels + other.labels,
});

/** The function takes each round. It reports when the run has come another part of its way, and has taken a step in it. */
function reporterOf(run: Run, student: Student, { onReport }: SparOptions): (round: Played) => void {
  const partsDone = (): number => Math.floor((REPORTS * run.learnt) / (run.epochs * run.positions));
  const now = (): Record<"parts" | "step" | "time", number> => ({
    parts: partsDone(),
    step: run.step,
    time: performance.now(),
  });
  let last = now();
  let played = NOTHING;
  return (round) => {
    played = addUp(played, round);
    if (partsDone() === last.parts || run.step === last.step) return;
    const { loss: trainingLoss, samples: positions } = student.takeLoss("training");
    const validationLoss = student.takeLoss("validation").loss;
    onReport({
      ...played,
      trainingLoss,
      validationLoss,
      positions,
      seconds: (performance.now() - last.time) / 1000,
    });
    last = now();
    played = NOTHING;
  };
}

function extraSamples(also: Dataset, { team, memory, free }: SparringTeam, random: Random): Samples {
  const [window = []] = also.windows(random);
  const samples = new Loader(also, team.own, memory, free).training(window, random);
  if (samples.count < EXTRA_LESSONS * RUN_LENGTH)
    fail(`--also needs at least ${EXTRA_LESSONS * RUN_LENGTH} positions`);
  return samples;
}
