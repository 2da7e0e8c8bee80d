// For the library and the one-file build. The page, the command and the executables put other modules in its place.
import { NETWORK_BASE64 } from "#built";
import { platform } from "#platform";

export const networkFile = (): Uint8Array => platform.decodeBase64(NETWORK_BASE64);
