// For the library and the one-file build. The page, the command and the executables put other modules in its place.
import { platform } from "#platform";

export { networkFile } from "./embedded-network";

export const humanModelFile = async (): Promise<Uint8Array> =>
  platform.decodeBase64((await import("#built-human")).HUMAN_MODEL_BASE64);
