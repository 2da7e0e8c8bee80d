/** Any mix of spaces and tabs separates words. */
export const wordsOf = (line: string): string[] => line.match(/\S+/g) ?? [];

/** The words before and after a keyword. With no keyword, all come before. */
export function splitAt(keyword: string, words: readonly string[]): [string[], string[]] {
  const index = words.findIndex((word) => word.toLowerCase() === keyword);
  return index < 0 ? [[...words], []] : [words.slice(0, index), words.slice(index + 1)];
}

/** Rounds a fraction, which some scripts send as a clock. */
export function parseInteger(word = ""): number | undefined {
  if (!/^[+-]?\d+(\.\d*)?(e\+?\d+)?$/i.test(word)) return undefined;
  return clamp(Math.round(Number(word)), -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** The GUI's own text, made short and fit for one line of a message. */
export const quote = (text = ""): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
