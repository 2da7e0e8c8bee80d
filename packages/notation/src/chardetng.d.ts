// Firefox's detector of encodings, as ../build.mjs packs it.
export { EncodingDetector } from "chardetng-wasm";
export function start(): Promise<void>;
