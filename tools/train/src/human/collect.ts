// Has the engine survey people's positions, and writes each choice with its cues.
import { startProgress } from "@ferz/command/progress";
import type { Engine } from "@ferz/engine";
import { FITTED_DEPTH, inputsOf } from "@ferz/human";
import { type Game, gameFrom } from "@ferz/movegen";
import { NO_MOVE, Random } from "@ferz/types";
import type { Census } from "./census";
import { type ChoiceFile, choiceOf } from "./choice-file";
import { type Decision, decisionsOf, type RatedGame } from "./rated-games";

export interface ChoiceFiles {
  readonly training: ChoiceFile;
  readonly heldOut: ChoiceFile;
}

interface Wanted extends Decision {
  readonly file: ChoiceFile;
  /** The game's, for `Census.countsFor`. */
  readonly place: number;
}

const BATCH = 256;
/** Held-out choices only steer the eye, so few will do. */
const HELD_OUT_SHARE = 0.4;
const DRAWS = 1 << 20;

/** The same seed picks the same decisions, so those that the files hold are passed over. */
async function* wantedOf(
  games: AsyncIterable<RatedGame>,
  census: Census,
  files: ChoiceFiles,
  seed: number,
): AsyncGenerator<Wanted[]> {
  const random = new Random(BigInt(seed));
  const toPass = new Map([files.training, files.heldOut].map((file) => [file, file.length]));
  let [batch, trainingGames]: [Wanted[], number] = [[], 0];
  for await (const rated of games) {
    const file = rated.isHeldOut ? files.heldOut : files.training;
    const place = rated.isHeldOut ? Infinity : trainingGames++;
    const isLearnt = rated.ratings.map(
      (rating) =>
        random.below(DRAWS) < DRAWS * census.shareAt(rating) * (rated.isHeldOut ? HELD_OUT_SHARE : 1),
    );
    if (!isLearnt.includes(true)) continue;
    const decisions = decisionsOf(rated).filter(
      ({ game, move }) => move !== NO_MOVE && isLearnt[game.position.turn],
    );
    const known = toPass.get(file) ?? 0;
    toPass.set(file, Math.max(0, known - decisions.length));
    batch.push(...decisions.slice(known).map((decision) => ({ ...decision, file, place })));
    if (batch.length < BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

/** Some callers give a position without the moves before it, so the model meets a few such. */
const asAsked = (game: Game): Game =>
  game.plies > 4 && game.position.key % 24n === 0n ? gameFrom(game.position) : game;

export async function collect(
  games: AsyncIterable<RatedGame>,
  census: Census,
  files: ChoiceFiles,
  engines: readonly Engine[],
  seed: number,
): Promise<void> {
  const progress = startProgress(census.positions(), "positions");
  for await (const batch of wantedOf(games, census, files, seed)) {
    const choices: Uint16Array[] = [];
    const queue = batch.entries();
    const work = async (engine: Engine): Promise<void> => {
      for (const [index, wanted] of queue) {
        const survey = await engine.survey({ game: asAsked(wanted.game), limits: {} }, FITTED_DEPTH);
        const inputs = inputsOf(survey, census.countsFor(wanted, survey.moves, wanted.place), wanted.rating);
        choices[index] = choiceOf(inputs, survey.moves.indexOf(wanted.move));
      }
    };
    await Promise.all(engines.map(work));
    for (const [index, { file }] of batch.entries()) file.add(choices[index]);
    progress.update(files.training.length);
  }
  progress.stop();
}
