import { createHash } from "node:crypto";
import { open } from "node:fs/promises";

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash("sha256");
  // One buffer serves every read. A stream would leave tens of megabytes of them to be collected.
  const buffer = Buffer.alloc(1 << 18);
  const handle = await open(file);
  try {
    for (let read = await handle.read(buffer); read.bytesRead > 0; read = await handle.read(buffer))
      hash.update(buffer.subarray(0, read.bytesRead));
  } finally {
    await handle.close();
  }
  return hash.digest("hex");
}
