// The records that the page stores. docs/play.md describes them.

export type Kind = "game" | "analysis" | "setup" | "practice";

/** How an entry appears among the recent games. */
export interface Summary {
  readonly title: string;
  readonly detail: string;
}

/** One state of a piece of work. A change to the work is another entry, with another id. */
export interface Entry {
  readonly id: string;
  readonly kind: Kind;
  /** Of `data`. */
  readonly version: number;
  /** When the work was last changed. */
  readonly savedAt: number;
  /** Absent while it holds no work, and so is not listed. */
  readonly summary?: Summary;
  readonly partIds: readonly string[];
  readonly data: unknown;
}

/** What a tab shows. Each load of the page makes up an id, so nothing else ever writes to its record. */
export interface TabRecord {
  readonly id: string;
  readonly usedAt: number;
  readonly entry: Entry;
}

/** Something large that never changes, such as a file of games. It is stored once for all entries that use it. */
export interface Part {
  readonly id: string;
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const partOf = <T extends object>(fields: T): T & Part => ({ ...fields, id: newId() });

const isPart = (value: unknown): value is Part => typeof (value as Part | null)?.id === "string";

/** As JSON, in which any object with an `id` is a part, and is only named. */
export function pack(saved: unknown): { data: string; parts: Part[] } {
  const parts = new Set<Part>();
  const data = JSON.stringify(saved, (_key, value) => {
    if (!isPart(value)) return value;
    parts.add(value);
    return { id: value.id };
  });
  return { data, parts: [...parts] };
}

export function unpack(data: string, parts: readonly Part[]): unknown {
  const byId = new Map(parts.map((part) => [part.id, part]));
  return JSON.parse(data, (_key, value) => (isPart(value) ? byId.get(value.id) : value));
}
