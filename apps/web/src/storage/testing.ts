// For tests. Each fixture is what a released page left in a browser, beside what that page showed and exported.
import { readFileSync } from "node:fs";

export const fixture = (version: number): unknown =>
  JSON.parse(readFileSync(new URL(`fixtures/version-${version}.json`, import.meta.url), "utf8"));

interface Version2 {
  readonly session: Record<string, string>;
  readonly entries: readonly object[];
  readonly files: readonly object[];
}

/** Runs in a tab before the page does, and lays the database out as version 2 did. */
export async function storeVersion2({ session, entries, files }: Version2): Promise<void> {
  if (sessionStorage.length > 0) return;
  Object.assign(sessionStorage, session);
  const request = indexedDB.open("ferz", 1);
  request.onupgradeneeded = () => {
    const [entryStore, fileStore] = ["entries", "files"].map((name) =>
      request.result.createObjectStore(name, { keyPath: "id" }),
    );
    entryStore.createIndex("age", ["kind", "savedAt"]);
    entryStore.createIndex("file", "fileId");
    for (const entry of entries) entryStore.put(entry);
    for (const file of files) fileStore.put(file);
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}
