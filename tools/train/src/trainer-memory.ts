// Where the trainer's arrays lie in the memory that its threads share.
import type { Shape } from "@ferz/eval";
import type { Address } from "@ferz/types";
import { endOfHeaps } from "./kernels";
import { basisSizes, parameterCount, stateFloats } from "./parameters";

/** native/soap.c says what each is for. */
export interface TrainerMemory {
  /** What a checkpoint holds. */
  readonly state: Address;
  readonly halfTurned: Address;
  readonly turned: Address;
  /** By thread. */
  readonly gradients: readonly Address[];
  readonly scratches: readonly Address[];
  /** Sixteen bits for each weight. */
  readonly rounded: Address;
  readonly end: Address;
}

export function layOut(shape: Shape, threads: number): TrainerMemory {
  let end = endOfHeaps(threads);
  const take = (floats: number): Address => {
    end += 4 * floats;
    return end - 4 * floats;
  };
  const each = (floats: number): Address[] => Array.from({ length: threads }, () => take(floats));
  const floats = parameterCount(shape);
  return {
    state: take(stateFloats(shape)),
    halfTurned: take(floats),
    turned: take(floats),
    gradients: each(floats),
    scratches: each(3 * Math.max(...basisSizes(shape))),
    rounded: take(floats / 2),
    end,
  };
}
