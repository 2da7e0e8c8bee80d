// The one-file build can put another network in this module's place.
import { NETWORK_BASE64 } from "#built";
import { platform } from "#platform";

export const networkFile = (): Uint8Array => platform.decodeBase64(NETWORK_BASE64);
