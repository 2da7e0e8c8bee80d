// The network's weights, read where they lie in shared memory. `unpackNetwork` puts them there.
import {
  type Address,
  addressAt,
  type I32Array,
  i32Array,
  load16,
  load32,
  type Square,
} from "@ferz/types/core";
import { FEATURE_COUNT, KING_SQUARES, kingSquareIndex, OUTPUT_BUCKETS } from "./features";

/** Byte offsets. The rows of 16-bit weights are the biases, two for each output bucket, and then the features'. */
export enum Field {
  Width = 0,
  Scale = 4,
  OutputBiases = 32,
  KingBuckets = 64,
  Rows = 128,
}
export const FIRST_FEATURE_ROW = 1 + 2 * OUTPUT_BUCKETS;

class Network {
  width: i32 = 0;
  /** Centipawns for an output of 1.0. */
  scale: i32 = 0;
  private start: Address = 0;
  private readonly kingBuckets: I32Array = i32Array(KING_SQUARES);

  attach(start: Address): void {
    this.start = start;
    this.width = load32(start + Field.Width);
    this.scale = load32(start + Field.Scale);
    for (let i = 0; i < KING_SQUARES; i++) this.kingBuckets[i] = load16(start + Field.KingBuckets + 2 * i);
  }

  /** `view` is the king's `orientation`. */
  kingBucket(king: Square, view: i32): i32 {
    return this.kingBuckets[kingSquareIndex(king, view)];
  }

  featureWeights(kingBucket: i32, feature: i32): Address {
    return this.row(FIRST_FEATURE_ROW + kingBucket * FEATURE_COUNT + feature);
  }

  featureBiases(): Address {
    return this.row(0);
  }

  moverWeights(bucket: i32): Address {
    return this.row(1 + 2 * bucket);
  }

  waiterWeights(bucket: i32): Address {
    return this.row(2 + 2 * bucket);
  }

  outputBias(bucket: i32): i32 {
    return load32(addressAt(this.start + Field.OutputBiases, bucket, 4));
  }

  private row(index: i32): Address {
    return addressAt(this.start + Field.Rows, index, 2 * this.width);
  }
}

export const network = new Network();
