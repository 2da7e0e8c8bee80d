// The page's IndexedDB database. docs/play.md describes what it holds.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export type Kind = "game" | "analysis";

/** How an entry appears among the recent games. */
export interface Summary {
  readonly title: string;
  readonly detail: string;
}

export interface Entry {
  readonly id: string;
  readonly kind: Kind;
  /** Of `data`. */
  readonly version: number;
  readonly savedAt: number;
  /** Absent while it holds no work, and so is not listed. */
  readonly summary?: Summary;
  readonly fileId?: string;
  readonly data: unknown;
}

/** A file of games never changes and may be large, so it is stored once, apart from the entries that use it. */
export interface StoredFile {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry; indexes: { age: [Kind, number]; file: string } };
  files: { key: string; value: StoredFile };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("ferz", 1, {
    upgrade(database) {
      const entries = database.createObjectStore("entries", { keyPath: "id" });
      entries.createIndex("age", ["kind", "savedAt"]);
      entries.createIndex("file", "fileId");
      database.createObjectStore("files", { keyPath: "id" });
    },
    // A newer page in another tab waits for this one to let go.
    blocking(_current, _wanted, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Each has yet to read its entry. It needs this page to finish, so a reload would lose the writes queued behind it. */
const waitingUpdates = new Set<{ id: string; transaction: { abort(): void }; isCancelled: boolean }>();

function cancelUpdates(ids: readonly string[]): void {
  for (const update of waitingUpdates) {
    if (update.isCancelled || !ids.includes(update.id)) continue;
    update.isCancelled = true;
    update.transaction.abort();
  }
}

/** Stores the entry and removes those that it replaces, or else does neither. */
export async function replaceEntries(old: readonly string[], entry: Entry, file?: StoredFile): Promise<void> {
  const transaction = (await connect()).transaction(["entries", "files"], "readwrite");
  cancelUpdates(old);
  const [entries, files] = [transaction.objectStore("entries"), transaction.objectStore("files")];
  async function write(): Promise<unknown> {
    const isNewFile = file && (await files.count(file.id)) === 0;
    const requests = [
      entries.put(entry),
      isNewFile && files.put(file),
      ...old.map((id) => entries.delete(id)),
    ];
    // Left to commit by itself, it would be lost to a reload in the next moment.
    transaction.commit();
    return Promise.all(requests);
  }
  await Promise.all([write(), transaction.done]);
}

/** Does nothing if the entry has been replaced or deleted, by this tab or another. */
export async function updateEntry(id: string, data: unknown): Promise<void> {
  const transaction = (await connect()).transaction("entries", "readwrite");
  const update = { id, transaction, isCancelled: false };
  async function write(): Promise<unknown> {
    const cursor = await transaction.store.openCursor(id).finally(() => waitingUpdates.delete(update));
    const request = cursor?.update({ ...cursor.value, data });
    transaction.commit();
    return request;
  }
  waitingUpdates.add(update);
  await Promise.all([write(), transaction.done]).catch((error) => {
    if (!update.isCancelled) throw error;
  });
}

/** Its file goes with it, unless another entry uses that. */
export async function deleteEntry({ id, fileId }: Entry): Promise<void> {
  const transaction = (await connect()).transaction(["entries", "files"], "readwrite");
  const entries = transaction.objectStore("entries");
  await entries.delete(id);
  if (fileId && (await entries.index("file").count(fileId)) === 0)
    await transaction.objectStore("files").delete(fileId);
  await transaction.done;
}

export const readEntry = async (id: string): Promise<Entry | undefined> =>
  (await connect()).get("entries", id);

export const readFile = async (id: string): Promise<StoredFile | undefined> =>
  (await connect()).get("files", id);

export async function latestEntry(kind: Kind): Promise<Entry | undefined> {
  const byAge = (await connect()).transaction("entries").store.index("age");
  return (await byAge.openCursor(IDBKeyRange.bound([kind, 0], [kind, Infinity]), "prev"))?.value;
}

/** Those that hold work, latest first. */
export async function recentEntries(): Promise<Entry[]> {
  const entries = await (await connect()).getAll("entries");
  return entries.filter(({ summary }) => summary).sort((one, other) => other.savedAt - one.savedAt);
}
