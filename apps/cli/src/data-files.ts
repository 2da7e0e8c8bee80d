// Replaces the engine's embedded-files.ts in the npm package's command. As a string in a script, the network
// would add half to the time that a GUI waits for `readyok`.
import { readFileSync } from "node:fs";

export const networkFile = (): Uint8Array => readFileSync(new URL("ferz.nnue", import.meta.url));

export const humanModelFile = async (): Promise<Uint8Array> =>
  readFileSync(new URL("human.model", import.meta.url));
