/** What UCI and other libraries call our options. */
const SYNONYMS = new Map([
  ["multipv", "lines"],
  ["timeout", "moveTime"],
]);

/** Throws a `TypeError` for an option that `call` lacks: a limit that is ignored may mean a search without end. */
export function checkOptions<T extends object>(
  call: string,
  options: T,
  known: readonly (keyof T & string)[],
): void {
  const names: readonly string[] = known;
  const list = `Its options are ${names.join(", ")}.`;
  if (typeof options !== "object" || options === null)
    throw new TypeError(`${call} takes an object of options, not ${String(options)}. ${list}`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  const meant = likeliest(unknown, names);
  throw new TypeError(
    `${call} has no option "${unknown}".${meant ? ` Did you mean "${meant}"?` : ""} ${list}`,
  );
}

function likeliest(unknown: string, names: readonly string[]): string | undefined {
  const word = unknown.toLowerCase().replace(/[^a-z]/g, "");
  const isAlike = (name: string): boolean => word.includes(name) || (word.length > 2 && name.includes(word));
  return names.find((name) => name === SYNONYMS.get(word) || isAlike(name.toLowerCase()));
}
