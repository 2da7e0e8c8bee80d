import { shellWords } from "../shell";

/** For the shell of this machine. */
export const toPaste = (words: readonly string[]): string => shellWords(words, process.platform === "win32");
