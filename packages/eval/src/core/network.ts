// The network's weights, read where they lie in shared memory: in the order of its file, after the header.
import { type Address, addressAt, load32 } from "@ferz/types/core";
import { FEATURE_COUNT, OUTPUT_BUCKETS } from "./features";

class Network {
  width: i32 = 0;
  private start: Address = 0;

  attach(start: Address, width: i32): void {
    this.start = start;
    this.width = width;
  }

  featureWeights(feature: i32): Address {
    return this.row(feature);
  }

  featureBiases(): Address {
    return this.row(FEATURE_COUNT);
  }

  moverWeights(bucket: i32): Address {
    return this.row(FEATURE_COUNT + 1 + 2 * bucket);
  }

  waiterWeights(bucket: i32): Address {
    return this.row(FEATURE_COUNT + 2 + 2 * bucket);
  }

  outputBias(bucket: i32): i32 {
    return load32(addressAt(this.row(FEATURE_COUNT + 1 + 2 * OUTPUT_BUCKETS), bucket, 4));
  }

  private row(index: i32): Address {
    return addressAt(this.start, index, 2 * this.width);
  }
}

export const network = new Network();
