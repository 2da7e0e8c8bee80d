// For tests and benchmarks.
import { join, resolve } from "node:path";

/** Public data too large to commit, in the folders `perft`, `pgn`, `suites` and `syzygy`. Any of them may be absent. */
export const PUBLIC_DATA = resolve(
  process.env.FERZ_TEST_DATA || join(import.meta.dirname, "../../../../shared/data"),
);
