// Replaces the engine's embedded-files.ts in the executables, where the files' bytes need no parsing or decoding.
import { getAsset } from "node:sea";

export const networkFile = (): Uint8Array => new Uint8Array(getAsset("ferz.nnue"));

export const humanModelFile = async (): Promise<Uint8Array> => new Uint8Array(getAsset("human.model"));
