import { type Signal, signal } from "@preact/signals";
import { isIntact, latestEntry, onWriteElsewhere, readEntry, readParts, readTab, write } from "./database";
import { type Entry, type Kind, newId, type Part, pack, type Summary, type TabRecord, unpack } from "./entry";

const VERSION = 3;

/** How one kind of work is stored. Each way of restoring throws if the data is damaged. */
export interface Format<T, Saved = unknown, Version1 = unknown, Version2 = unknown> {
  readonly kind: Kind;
  fresh(): T;
  /** Undefined if there is no work in it. */
  summarise?(value: T): Summary | undefined;
  /** Must give what JSON can hold, and parts. */
  save(value: T): Saved;
  restore(saved: Saved): T;
  restoreVersion1?(saved: Version1): T;
  restoreVersion2?(saved: Version2, file?: Part): T;
}

type Stamp = Pick<Entry, "id" | "savedAt">;

const newStamp = (): Stamp => ({ id: newId(), savedAt: Date.now() });

/**
 * What this tab shows, stored whenever it changes. A reload reads the tab's own record, which no other tab
 * can write. The recent games hold a copy, and if another tab replaces that copy, this one lists it again.
 */
export class Autosaved<T> {
  readonly current: Signal<T>;
  readonly problem = signal<string>();
  private readonly tabId = newId();
  /** In session storage it names this tab's record and its entry. In local storage it holds version 1. */
  private readonly key: string;
  private stamp = newStamp();
  private latest?: { readonly tab: TabRecord; readonly parts: readonly Part[] };
  /** Earlier entries of this work that may still be listed. There are several until a write succeeds. */
  private replaced: readonly string[] = [];
  /** The parts that need not be written again. */
  private stored: ReadonlySet<string> = new Set();

  constructor(private readonly format: Format<T>) {
    this.current = signal(format.fresh());
    this.key = `ferz.${format.kind}`;
  }

  /** Brings back this tab's work, or in a new tab the latest. What cannot be read is left as it is. */
  async load(): Promise<void> {
    const ids = unlessBlocked(() => sessionStorage.getItem(this.key))?.split(" ");
    const version1 = unlessBlocked(() => localStorage.getItem(this.key));
    let fault: unknown;
    try {
      const own = ids && ((await readTab(ids[0])) ?? (await readEntry(ids[ids.length - 1])));
      const entry = own ?? (await latestEntry(this.format.kind));
      if (entry) this.adopt(entry, await this.restore(entry));
    } catch (error) {
      fault = error;
    }
    const isStored = await this.browse(this.current.value);
    try {
      if (version1) await this.migrate(version1);
    } catch (error) {
      // Once there is newer work, a damaged version 1 is old news.
      if (!this.latest?.tab.entry.summary) fault = error;
    }
    if (fault && isStored) this.reportUnreadable(fault);
    onWriteElsewhere(() => this.mend().catch(() => {}));
  }

  /** Stores a further step of the same work. With `keepsEarlier`, the step before goes into the bin. */
  readonly change = (value: T, { keepsEarlier = false } = {}): Promise<boolean> => {
    const earlier = this.latest?.tab.entry;
    this.replaced = [...this.replaced, this.stamp.id];
    this.stamp = newStamp();
    askToPersist();
    return this.show(value, keepsEarlier && earlier ? { ...earlier, id: newId() } : undefined);
  };

  /** Stores another view of the same work, such as another position in it. Its date stays. */
  readonly browse = (value: T): Promise<boolean> => this.show(value);

  /** Starts other work, and leaves the present among the recent games. */
  readonly open = (value: T): Promise<boolean> => {
    this.leave();
    this.stamp = newStamp();
    askToPersist();
    return this.show(value);
  };

  async reopen({ id }: Entry): Promise<void> {
    try {
      // The list may be a moment behind, so an entry that is gone has just been replaced.
      const entry = id === this.stamp.id ? undefined : await readEntry(id);
      if (!entry) return;
      const value = await this.restore(entry);
      this.leave();
      this.adopt(entry, value);
      void this.show(value);
    } catch (error) {
      this.reportUnreadable(error);
    }
  }

  holds({ id }: Entry): boolean {
    return id === this.stamp.id || this.replaced.includes(id);
  }

  /** Clears the board if it shows the entry. */
  forget(entry: Entry): void {
    if (this.holds(entry)) void this.open(this.format.fresh());
  }

  private adopt({ id, savedAt, partIds }: Entry, value: T): void {
    this.stamp = { id, savedAt };
    this.stored = new Set(partIds);
    this.current.value = value;
  }

  /** Stores the work as it stands at this moment, which for a clock is not as it was last changed. */
  private leave(): void {
    void this.show(this.current.value);
    this.replaced = [];
  }

  /** Resolves to whether it was stored. */
  private show(value: T, discarded?: Entry): Promise<boolean> {
    const { format } = this;
    const { data, parts } = pack(format.save(value));
    const entry: Entry = {
      ...this.stamp,
      kind: format.kind,
      version: VERSION,
      summary: format.summarise?.(value),
      partIds: parts.map(({ id }) => id),
      data,
    };
    this.latest = { tab: { id: this.tabId, usedAt: Date.now(), entry }, parts };
    this.current.value = value;
    return this.store(this.latest.tab, parts, discarded);
  }

  private async store(tab: TabRecord, parts: readonly Part[], discarded?: Entry): Promise<boolean> {
    const { replaced } = this;
    try {
      await write({ tab, parts: parts.filter(({ id }) => !this.stored.has(id)), replaced, discarded });
    } catch {
      this.problem.value = `The browser's storage is full or blocked, so a reload will lose this ${this.format.kind}.`;
      return false;
    }
    this.replaced = this.replaced.filter((id) => !replaced.includes(id));
    this.stored = new Set(tab.entry.partIds);
    this.problem.value = undefined;
    unlessBlocked(() => sessionStorage.setItem(this.key, `${tab.id} ${tab.entry.id}`));
    return true;
  }

  /** Puts back whatever another tab has taken to be out of use. */
  private async mend(): Promise<void> {
    const { latest } = this;
    if (!latest || (await isIntact(latest.tab))) return;
    // The work may have moved on meanwhile.
    const { tab, parts } = this.latest ?? latest;
    this.stored = new Set();
    await this.store(tab, parts);
  }

  private async restore(entry: Entry): Promise<T> {
    const { format } = this;
    const parts = await readParts(entry);
    if (entry.version === VERSION) return format.restore(unpack(entry.data as string, parts));
    if (entry.version === 2 && format.restoreVersion2) return format.restoreVersion2(entry.data, parts.at(0));
    throw unknownVersion(entry.version);
  }

  private async migrate(json: string): Promise<void> {
    const saved = JSON.parse(json);
    if (saved.version !== 1 || !this.format.restoreVersion1) throw unknownVersion(saved.version);
    if (await this.open(this.format.restoreVersion1(saved))) localStorage.removeItem(this.key);
  }

  private reportUnreadable(error: unknown): void {
    const cause = (error as Error).message;
    this.problem.value = `The saved ${this.format.kind} cannot be read (${cause}). It has been left as it is.`;
  }
}

const unknownVersion = (version: unknown): Error => new Error(`this Ferz does not know version ${version}`);

let hasAsked = false;

/** Only once there is work to keep, since Firefox asks the user. A page on plain HTTP cannot ask. */
function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}

/** Where storage is blocked, even naming it throws. The database reports that. */
function unlessBlocked<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
