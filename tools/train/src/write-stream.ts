import { rename, writeFile } from "node:fs/promises";

/** For a file too large to hold in memory. It is either whole or as it was, whenever the process is killed. */
export async function writeStream(
  path: string,
  parts: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<void> {
  await writeFile(`${path}.partial`, parts, { flush: true });
  await rename(`${path}.partial`, path);
}
