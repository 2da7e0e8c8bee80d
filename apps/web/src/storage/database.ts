import { signal } from "@preact/signals";
import { connect } from "./connection";
import type { Entry, Kind, Part, TabRecord } from "./entry";

/** How long a deleted entry is kept, and the record of a tab that is not used. */
export const KEPT_DAYS = 30;
const DAY_MS = 86_400_000;

const STORES = ["tabs", "entries", "bin", "parts"] as const;

/** Counts the writes of all tabs. */
export const revision = signal(0);

const otherTabs = new BroadcastChannel("ferz.storage");
export const onWriteElsewhere = (listener: () => void): void =>
  otherTabs.addEventListener("message", listener);
onWriteElsewhere(() => revision.value++);

export function announce(): void {
  revision.value++;
  otherTabs.postMessage(undefined);
}

/** Waits for requests that are all that a transaction has to do. */
async function commit<T>(
  transaction: { commit(): void; done: Promise<void> },
  requests: readonly (Promise<T> | undefined)[],
): Promise<(T | undefined)[]> {
  // Left to commit by itself it would need this page, and be lost to a reload in the next moment.
  transaction.commit();
  return (await Promise.all([Promise.all(requests), transaction.done]))[0];
}

export interface Write {
  readonly tab: TabRecord;
  readonly parts: readonly Part[];
  /** The entries that the tab's entry grew from. */
  readonly replaced: readonly string[];
  /** An entry to go straight into the bin. */
  readonly discarded?: Entry;
}

/** Stores what a tab shows, and lists it among the recent games: all of that, or nothing. */
export async function write({ tab, parts, replaced, discarded }: Write): Promise<void> {
  const transaction = (await connect()).transaction(STORES, "readwrite");
  const entries = transaction.objectStore("entries");
  await commit<unknown>(transaction, [
    transaction.objectStore("tabs").put(tab),
    tab.entry.summary && entries.put(tab.entry),
    ...parts.map((part) => transaction.objectStore("parts").put(part)),
    ...replaced.map((id) => entries.delete(id)),
    discarded && entries.put(discarded),
    discarded && transaction.objectStore("bin").put({ id: discarded.id, deletedAt: Date.now() }),
  ]);
  announce();
}

export async function setDeleted({ id }: Entry, isDeleted: boolean): Promise<void> {
  const database = await connect();
  await (isDeleted ? database.put("bin", { id, deletedAt: Date.now() }) : database.delete("bin", id));
  announce();
}

/** Whether all that `write` stored for a tab is still there. */
export async function isIntact({ id, entry }: TabRecord): Promise<boolean> {
  const transaction = (await connect()).transaction(STORES);
  const counts = await commit(transaction, [
    transaction.objectStore("tabs").count(id),
    entry.summary && transaction.objectStore("entries").count(entry.id),
    ...entry.partIds.map((id) => transaction.objectStore("parts").count(id)),
  ]);
  return !counts.includes(0);
}

export const readEntry = async (id: string): Promise<Entry | undefined> =>
  (await connect()).get("entries", id);

export const readTab = async (id: string): Promise<Entry | undefined> =>
  (await (await connect()).get("tabs", id))?.entry;

export async function readParts({ partIds }: Entry): Promise<Part[]> {
  const { store } = (await connect()).transaction("parts");
  const parts = await Promise.all(partIds.map((id) => store.get(id)));
  if (!parts.every((part) => part !== undefined)) throw new Error("a part of it is missing");
  return parts;
}

/** What the tab that was last used shows, or else the last entry changed. Undefined if that has been deleted. */
export async function latestEntry(kind: Kind): Promise<Entry | undefined> {
  const transaction = (await connect()).transaction(STORES);
  const ofKind = IDBKeyRange.bound([kind, 0], [kind, Infinity]);
  const entry =
    (await transaction.objectStore("tabs").index("age").openCursor(ofKind, "prev"))?.value.entry ??
    (await transaction.objectStore("entries").index("age").openCursor(ofKind, "prev"))?.value;
  return entry && !(await transaction.objectStore("bin").get(entry.id)) ? entry : undefined;
}

export interface Listed {
  readonly entry: Entry;
  readonly isDeleted: boolean;
}

/** The entries that hold work, latest first. */
export async function listEntries(): Promise<Listed[]> {
  const transaction = (await connect()).transaction(["entries", "bin"]);
  const deleted = new Set(await transaction.objectStore("bin").getAllKeys());
  return (await transaction.objectStore("entries").getAll())
    .filter(({ summary }) => summary)
    .sort((one, other) => other.savedAt - one.savedAt)
    .map((entry) => ({ entry, isDeleted: deleted.has(entry.id) }));
}

/** Frees what has been kept long enough, and then the parts that nothing uses. */
export async function sweep(): Promise<void> {
  const transaction = (await connect()).transaction(STORES, "readwrite");
  const [tabs, entries] = [transaction.objectStore("tabs"), transaction.objectStore("entries")];
  const [bin, parts] = [transaction.objectStore("bin"), transaction.objectStore("parts")];
  const oldest = Date.now() - KEPT_DAYS * DAY_MS;
  async function free(): Promise<void> {
    for (const { id, deletedAt } of await bin.getAll())
      if (deletedAt < oldest) await Promise.all([entries.delete(id), bin.delete(id)]);
    const kept = await entries.getAll();
    for (const { id, usedAt, entry } of await tabs.getAll())
      if (usedAt < oldest) await tabs.delete(id);
      else kept.push(entry);
    const used = new Set(kept.flatMap(({ partIds }) => partIds));
    await Promise.all((await parts.getAllKeys()).map((id) => used.has(id) || parts.delete(id)));
  }
  await Promise.all([free(), transaction.done]);
  announce();
}
