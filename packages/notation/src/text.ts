export const LINE_BREAK = /\r\n|\n|\r/;

/** Drops what real files carry unseen: byte-order marks, NULs and the end-of-file mark of DOS. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const withoutInvisibles = (line: string): string => line.replace(/[\0\x1a\ufeff]/g, "");

/** Compressed data cannot go for long without control characters, and text has none of these. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const isBinary = (line: string): boolean => /[\x01-\x08\x1f]|^\ufffd\ufffd.?\0/.test(line);

export const NOT_TEXT = "this is not UTF-8 text; if the file is compressed, unpack it first";
