export interface TagPair {
  readonly name: string;
  readonly value: string;
  readonly isQuoted: boolean;
  /** Where to read on. */
  readonly end: number;
}

/** From the standard's form to the most careless. */
const FORMS = [
  /\s*([\w+#=:-]+)\s*"((?:\\.|[^"\\]){0,65536})"\s*\]/y,
  // Many programs never escape a quotation mark or a backslash.
  /\s*([\w+#=:-]+)\s*["“](.{0,1000}?)["”]\s*\]/y,
  /\s*(\w+)\s+'([^[\]]*)'\s*\]/y,
  // A quotation mark or both are missing, or else the bracket.
  /\s*(\w+)(?:\s+(?![\s"])|\s*")([^"[\]]*)"?\]/y,
  /\s*(\w+)\s+"([^"[\]]*)(?:"\s*)?$/y,
];

/** `at` is just after the `[`. */
export function readTag(line: string, at: number): TagPair | undefined {
  for (const form of FORMS) {
    form.lastIndex = at;
    const tag = form.exec(line);
    if (!tag) continue;
    const value = tag[2].includes("\\") ? tag[2].replace(/\\(["\\])/g, "$1") : tag[2];
    return { name: tag[1], value, isQuoted: /["“]/.test(tag[0]), end: form.lastIndex };
  }
  return undefined;
}
