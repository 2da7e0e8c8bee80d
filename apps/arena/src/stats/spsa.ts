// Simultaneous perturbation stochastic approximation, on the schedule that Fishtest and OpenBench use.
// An iteration is a pair of games between two copies of the engine, with every parameter nudged opposite ways.
import { Random } from "@ferz/types";
import type { Trial } from "../record/game";
import type { Parameter, TuneSettings } from "../record/match";

/** Any less, and both engines would often get the same whole number. */
const LEAST_WHOLE_NUDGE = 0.5;

const within = ({ min, max }: Parameter, value: number): number => Math.min(max, Math.max(min, value));

/** The values follow from the seed and the results, so a resumed tune rebuilds them from its games. */
export class Spsa {
  values: readonly number[];

  constructor(
    private readonly settings: TuneSettings,
    private readonly seed: number,
  ) {
    this.values = settings.parameters.map(({ start }) => start);
  }

  /** The two engines' values for an iteration, which counts from 0. */
  trial(iteration: number): Trial {
    const nudges = this.nudges(iteration);
    return [1, -1].map((side) =>
      this.settings.parameters.map((parameter, at) => {
        const value = this.values[at] + side * nudges[at].offset;
        return within(parameter, parameter.type === "int" ? Math.floor(value + nudges[at].dither) : value);
      }),
    );
  }

  /** Steps toward the engine that did better. `lead` is the first one's wins less its losses. */
  update(iteration: number, lead: number): void {
    const { parameters, iterations, alpha, aRatio } = this.settings;
    const stability = aRatio * iterations;
    const decay = ((stability + iterations) / (stability + iteration + 1)) ** alpha;
    const nudges = this.nudges(iteration);
    this.values = parameters.map((parameter, at) => {
      const gain = parameter.rEnd * parameter.cEnd ** 2 * decay;
      return within(parameter, this.values[at] + (gain * lead) / nudges[at].offset);
    });
  }

  /** Rounding down after adding `dither` gives whole numbers whose mean is the exact value. */
  private nudges(iteration: number): { offset: number; dither: number }[] {
    const { parameters, iterations, gamma } = this.settings;
    // Inverted, so that it shares no sequence with a game's handicap.
    const random = new Random(BigInt.asUintN(64, ~((BigInt(this.seed) << 32n) | BigInt(iteration))));
    return parameters.map(({ type, cEnd }) => {
      const size = Math.max(
        cEnd * (iterations / (iteration + 1)) ** gamma,
        type === "int" ? LEAST_WHOLE_NUDGE : 0,
      );
      return { offset: random.below(2) === 0 ? size : -size, dither: random.below(1e6) / 1e6 };
    });
  }
}
