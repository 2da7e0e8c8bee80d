// The network's weights, read where they lie in shared memory. `unpackNetwork` lays them out.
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
import { headBytes } from "./head";

/** Byte offsets. After the heads come rows of 16-bit weights: the hidden layer's biases, and then the features'. */
export enum Field {
  Width = 0,
  Scale = 4,
  KingBuckets = 64,
  Heads = 128,
}

class Network {
  width: i32 = 0;
  /** Twice the width. */
  neurons: i32 = 0;
  /** Centipawns for an output of 1.0. */
  scale: i32 = 0;
  private heads: Address = 0;
  private rows: Address = 0;
  private readonly kingBuckets: I32Array = i32Array(KING_SQUARES);

  attach(start: Address): void {
    this.width = load32(start + Field.Width);
    this.neurons = 2 * this.width;
    this.scale = load32(start + Field.Scale);
    this.heads = start + Field.Heads;
    this.rows = this.head(OUTPUT_BUCKETS);
    for (let i = 0; i < KING_SQUARES; i++) this.kingBuckets[i] = load16(start + Field.KingBuckets + 2 * i);
  }

  /** `view` is the king's `orientation`. */
  kingBucket(king: Square, view: i32): i32 {
    return this.kingBuckets[kingSquareIndex(king, view)];
  }

  featureWeights(kingBucket: i32, feature: i32): Address {
    return this.row(1 + kingBucket * FEATURE_COUNT + feature);
  }

  featureBiases(): Address {
    return this.row(0);
  }

  head(bucket: i32): Address {
    return addressAt(this.heads, bucket, headBytes(this.width));
  }

  private row(index: i32): Address {
    return addressAt(this.rows, index, 2 * this.neurons);
  }
}

export const network = new Network();
