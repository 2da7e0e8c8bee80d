// The layout of the page's IndexedDB database, and the way to it from each earlier one.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Scheduled } from "../practice/card";
import type { Entry, Kind, Part, TabRecord } from "./entry";

interface Schema extends DBSchema {
  tabs: { key: string; value: TabRecord; indexes: { age: [Kind, number] } };
  /** The recent games, which all tabs share. */
  entries: { key: string; value: Entry; indexes: { age: [Kind, number] } };
  /** Names the entries that have been deleted. */
  bin: { key: string; value: { readonly id: string; readonly deletedAt: number } };
  parts: { key: string; value: Part };
  schedule: { key: string; value: Scheduled };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

export async function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("ferz", 2, {
    upgrade(database, layout, _wanted, transaction) {
      database.createObjectStore("tabs", { keyPath: "id" }).createIndex("age", ["entry.kind", "usedAt"]);
      database.createObjectStore("bin", { keyPath: "id" });
      database.createObjectStore("schedule", { keyPath: "card.key" });
      if (layout === 1) return void upgradeLayout1(transaction as unknown as Upgrade);
      database.createObjectStore("entries", { keyPath: "id" }).createIndex("age", ["kind", "savedAt"]);
      database.createObjectStore("parts", { keyPath: "id" });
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

type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/** Its only parts were files of games, and a tab knew only the id of its entry. */
async function upgradeLayout1(transaction: Upgrade): Promise<void> {
  transaction.objectStore("files").name = "parts";
  const entries = transaction.objectStore("entries");
  entries.deleteIndex("file");
  for (const { fileId, ...rest } of await entries.getAll()) {
    const entry = { ...rest, partIds: fileId ? [fileId] : [] };
    await entries.put(entry);
    await transaction.objectStore("tabs").put({ id: entry.id, usedAt: entry.savedAt, entry });
  }
}
