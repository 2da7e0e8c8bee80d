// The engine reads these in place of its embedded files.
import { inTime } from "../download-timeout";

export { networkFile } from "./network";

/** The build writes this in. */
declare const HUMAN_MODEL_URL: string;

export async function humanModelFile(): Promise<Uint8Array> {
  try {
    const response = await inTime(fetch(HUMAN_MODEL_URL));
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    return new Uint8Array(await inTime(response.arrayBuffer()));
  } catch (error) {
    throw new Error(`its levels could not be downloaded (${(error as Error).message})`);
  }
}
