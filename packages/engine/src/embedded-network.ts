// The play page downloads the network instead, so its build puts another module in this one's place.
import { NETWORK_BASE64 } from "#built";
import { platform } from "#platform";

export const networkFile = (): Uint8Array => platform.decodeBase64(NETWORK_BASE64);
