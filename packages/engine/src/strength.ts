// Limited strength: the move is drawn from a model of how people of that rating choose.
import { chancesOf, decodeModel, depthFor, drawFrom, levelAt, type Model } from "@ferz/human";
import { countLegalMoves } from "@ferz/movegen";
import { NO_MOVE, Random } from "@ferz/types";
import { humanModelFile } from "#data-files";
import {
  type Engine,
  type Report,
  type SearchListener,
  type SearchRequest,
  type SearchResult,
  type TimedRequest,
  timed,
} from "./contract";

const DRAWS = 2 ** 30;
export const MAX_SEED = 2 ** 31 - 1;

let loading: Promise<Model> | undefined;

/** All engines share one load. After a failure, the next call tries again. */
export function humanModel(): Promise<Model> {
  loading ??= humanModelFile()
    .then(decodeModel)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** It reports once, at the end. With a seed, the move depends on the game alone, unless a limit on time cuts it short. */
export function limitedTo(elo: number, engine: Engine, seed?: number): Pick<Engine, "search"> {
  return {
    search(asked, listener) {
      const request = timed(asked);
      if (countLegalMoves(request.game.position) === 0) return engine.search(request, listener);
      return choose(engine, elo, request, seed ?? Math.floor(Math.random() * MAX_SEED)).then(
        (report) => {
          listener?.onReport?.(report);
          return { report };
        },
        (error: Error) => standIn(engine, request, listener, error.message),
      );
    },
  };
}

/** Reports a search at full strength, and yet its result is the move of the level, which need not be among those lines. */
export function analysingBeside(elo: number, engine: Engine, seed?: number): Pick<Engine, "search"> {
  return {
    async search(asked, listener) {
      const request = timed(asked);
      const choice = await limitedTo(elo, engine, seed).search(request);
      return { ...(await engine.search(request, listener)), ...choice };
    },
  };
}

async function choose(engine: Engine, elo: number, request: TimedRequest, seed: number): Promise<Report> {
  const { position } = request.game;
  const level = levelAt(elo);
  const random = new Random(position.key ^ ((BigInt(seed) << 32n) | BigInt(position.halfmoves)));
  const draw = (): number => random.below(DRAWS) / DRAWS;
  const model = await humanModel();
  const survey = await engine.survey(request, depthFor(position, level, draw()));
  const chosen = drawFrom(chancesOf(model, position, survey, level), draw());
  const moves = [survey.moves[chosen], survey.replies[chosen]].filter((move) => move !== NO_MOVE);
  const depth = survey.depth + 1;
  return {
    depth,
    selectiveDepth: depth,
    lines: [{ score: survey.scores[chosen], bound: "exact", moves }],
    nodes: survey.nodes,
    milliseconds: Math.round(performance.now() - request.startedAt),
    hashFull: 0,
  };
}

/** Whatever went wrong, a search ends with a legal move. */
async function standIn(
  engine: Engine,
  request: SearchRequest,
  listener: SearchListener | undefined,
  fault: string,
): Promise<SearchResult> {
  return { ...(await engine.search({ ...request, limits: { depth: 1 }, lines: 1 }, listener)), fault };
}
