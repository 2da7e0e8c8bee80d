import { Observable } from "../observable";
import {
  type Entry,
  type Kind,
  latestEntry,
  newId,
  readEntry,
  readFile,
  replaceEntries,
  type StoredFile,
  type Summary,
  updateEntry,
} from "./database";

const VERSION = 2;

/** How a game or an analysis is stored. Both ways of restoring throw if the data is damaged. */
export interface Format<T, Saved = unknown, Version1 = unknown> {
  readonly kind: Kind;
  fresh(): T;
  /** Undefined if there is no work in it. */
  summarise(value: T): Summary | undefined;
  fileOf?(value: T): StoredFile | undefined;
  save(value: T): Saved;
  restore(saved: Saved, file?: StoredFile): T;
  /** Version 1 was JSON in local storage. */
  restoreVersion1(saved: Version1): T;
}

/**
 * This tab's game or analysis, stored whenever it changes. A change is stored under a new id, and removes the
 * entry that it grew from. So two tabs that start from one entry end with one each, and neither overwrites the other.
 */
export class Autosaved<T> {
  readonly current: Observable<T>;
  readonly problem = new Observable<string | undefined>(undefined);
  /** The entries of this work that may be in the database, the latest last. There are several until a write succeeds. */
  private ids: string[] = [];
  /** In session storage it names this tab's entry. In local storage it holds version 1. */
  private readonly key: string;

  constructor(private readonly format: Format<T>) {
    this.current = new Observable(format.fresh());
    this.key = `ferz.${format.kind}`;
  }

  /** Brings back this tab's work, or in a new tab the latest. What cannot be read is left as it is. */
  async load(): Promise<void> {
    const id = unlessBlocked(() => sessionStorage.getItem(this.key));
    const version1 = unlessBlocked(() => localStorage.getItem(this.key));
    let entry: Entry | undefined;
    try {
      entry = (id && (await readEntry(id))) || (await latestEntry(this.format.kind));
    } catch {
      this.reportUnstored();
    }
    try {
      if (entry) this.adopt(entry.id, await this.restore(entry));
      if (version1) await this.migrate(version1);
    } catch (error) {
      // Once there is newer work, a damaged version 1 is old news.
      if (this.ids.length === 0) this.reportUnreadable(error);
    }
  }

  /** Stores a further step of the same work. Resolves to whether it was stored. */
  readonly change = async (value: T): Promise<boolean> => {
    const { format, ids: old } = this;
    const file = format.fileOf?.(value);
    const entry: Entry = {
      id: newId(),
      kind: format.kind,
      version: VERSION,
      savedAt: Date.now(),
      summary: format.summarise(value),
      fileId: file?.id,
      data: format.save(value),
    };
    this.adopt(entry.id, value, old);
    try {
      await replaceEntries(old, entry, file);
      this.ids = this.ids.filter((id) => !old.includes(id));
      this.problem.value = undefined;
      return true;
    } catch {
      this.reportUnstored();
      return false;
    }
  };

  /** Notes which position is shown. That is no change to the work, so it makes no new entry. */
  readonly browse = (value: T): void => {
    this.current.value = value;
    const id = this.ids.at(-1);
    if (id) updateEntry(id, this.format.save(value)).catch(() => this.reportUnstored());
  };

  /** Starts other work, and leaves the present among the recent games. `id` is the entry that it comes from. */
  readonly open = (value: T, id?: string): Promise<boolean> => {
    if (this.format.summarise(this.current.value)) this.ids = [];
    if (id) this.ids.push(id);
    return this.change(value);
  };

  async reopen(entry: Entry): Promise<void> {
    try {
      if (!this.holds(entry)) void this.open(await this.restore(entry), entry.id);
    } catch (error) {
      this.reportUnreadable(error);
    }
  }

  holds({ id }: Entry): boolean {
    return this.ids.includes(id);
  }

  /** Clears the board if it shows an entry that has been deleted. */
  forget(entry: Entry): void {
    if (this.holds(entry)) void this.change(this.format.fresh());
  }

  private adopt(id: string, value: T, earlier: readonly string[] = []): void {
    this.ids = [...earlier, id];
    this.current.value = value;
    unlessBlocked(() => sessionStorage.setItem(this.key, id));
  }

  private async restore({ version, data, fileId }: Entry): Promise<T> {
    if (version !== VERSION) throw unknownVersion(version);
    return this.format.restore(data, fileId ? await readFile(fileId) : undefined);
  }

  private async migrate(json: string): Promise<void> {
    const saved = JSON.parse(json);
    if (saved.version !== 1) throw unknownVersion(saved.version);
    if (await this.open(this.format.restoreVersion1(saved))) localStorage.removeItem(this.key);
  }

  private reportUnstored(): void {
    this.problem.value = `The browser's storage is full or blocked, so a reload will lose this ${this.format.kind}.`;
  }

  private reportUnreadable(error: unknown): void {
    const cause = (error as Error).message;
    this.problem.value = `The saved ${this.format.kind} cannot be read (${cause}). It has been left as it is.`;
  }
}

const unknownVersion = (version: unknown): Error => new Error(`this Ferz does not know version ${version}`);

/** Where storage is blocked, even naming it throws. The database reports that. */
function unlessBlocked<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
